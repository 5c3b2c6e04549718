import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Kobo } from "~/lib/money";
import { MINIMUM_CHARGE, REFERENCE_PATTERN } from "~/lib/payments/payment";
import { isCharged, type Books } from "./books";
import type { Refund } from "./refunds";

export const answer = (message: string, data: unknown) =>
  Response.json({ status: true, message, data });

export const refuse = (status: number, message: string) =>
  Response.json({ status: false, message }, { status });

export const opening = z.object({
  email: z.email().refine((email) => !email.endsWith(".local")),
  amount: z.coerce.number().int().min(MINIMUM_CHARGE),
  channels: z.array(z.string()).optional(),
  currency: z.string().default("NGN"),
  reference: z.string().regex(REFERENCE_PATTERN).default(randomUUID),
  callback_url: z.url().optional(),
  metadata: z.looseObject({ cancel_action: z.url().optional() }).optional(),
});

/** The business's standing with the gateway, which is behind its lasting refusals. */
export interface Business {
  disabled: boolean;
  /** The ways to pay that are switched on. */
  channels: string[];
  largestCharge: Kobo;
}

export function refusalOf(
  { amount, channels, reference }: z.output<typeof opening>,
  business: Business,
  books: Books,
) {
  if (business.disabled) return "This business has been disabled. Send us an email for help.";
  if (channels && !channels.some((channel) => business.channels.includes(channel))) {
    return "No active channel to process the transaction";
  }
  if (books.byReference(reference)) return "Duplicate Transaction Reference";
  return amount > business.largestCharge ? "Amount is above the limit" : undefined;
}

export function initialize(
  books: Books,
  business: Business,
  body: unknown,
  pageUrl: (accessCode: string, callbackUrl?: string) => string,
): Response {
  const parsed = opening.safeParse(body);
  if (!parsed.success) return refuse(400, `Invalid ${parsed.error.issues[0]?.path.join(".")}`);
  const refusal = refusalOf(parsed.data, business, books);
  if (refusal) return refuse(400, refusal);

  const { reference, access_code, callback_url } = books.open(parsed.data);
  return answer("Authorization URL created", {
    reference,
    access_code,
    authorization_url: pageUrl(access_code, callback_url),
  });
}

export function verify(books: Books, reference: string): Response {
  const transaction = books.byReference(reference);
  return transaction
    ? answer("Verification successful", transaction)
    : refuse(400, "Transaction reference not found");
}

const refundRequest = z.object({
  transaction: z.coerce.string(),
  amount: z.coerce.number().int().positive().optional(),
  merchant_note: z.string().optional(),
});

export function createRefund(
  books: Books,
  body: unknown,
  onQueued: (refund: Refund) => void,
): Response {
  const parsed = refundRequest.safeParse(body);
  if (!parsed.success) return refuse(400, `Invalid ${parsed.error.issues[0]?.path.join(".")}`);

  const { transaction: name, merchant_note = null } = parsed.data;
  const transaction = books.byReference(name) ?? books.byId(name);
  if (!transaction || !isCharged(transaction)) return refuse(400, "Transaction not found");

  const left = transaction.amount - books.refunds.totalOf(transaction.id);
  const amount = parsed.data.amount ?? left;
  if (left === 0) return refuse(400, "Transaction has been fully reversed");
  if (amount > left)
    return refuse(400, "Refund amount is more than what is left of the transaction");

  const refund = books.refunds.open({
    transaction: transaction.id,
    transaction_reference: transaction.reference,
    amount,
    merchant_note,
  });
  books.save({ ...transaction, status: "reversed" });
  onQueued(refund);
  return answer("Refund has been queued for processing", { ...refund, transaction });
}

function pageOf<Item>(items: Item[], query: URLSearchParams): Item[] {
  const size = Number(query.get("perPage")) || 50;
  const page = Number(query.get("page")) || 1;
  return items.slice((page - 1) * size, page * size);
}

export function listTransactions(books: Books, query: URLSearchParams): Response {
  const [status, from] = [query.get("status"), query.get("from") ?? ""];
  const transactions = books
    .all()
    .filter((one) => (!status || one.status === status) && (one.created_at ?? "") >= from);
  return answer("Transactions retrieved", pageOf(transactions, query));
}

export function listRefunds(books: Books, query: URLSearchParams): Response {
  const transaction = query.get("transaction");
  const refunds = books.refunds
    .all()
    .filter((refund) => !transaction || String(refund.transaction) === transaction);
  return answer("Refunds retrieved", pageOf(refunds, query));
}
