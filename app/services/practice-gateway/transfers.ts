import { z } from "zod";
import { HOUR, MINUTE, now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import { MINIMUM_INSTANT_TRANSFER } from "~/lib/payments/instant-transfer";
import { answer, opening, refusalOf, refuse, type Business } from "./api";
import { isCharged, type Books } from "./books";

// Pay with Transfer. An account's number is its transaction's id, which has ten digits too.

const SHORTEST_LIFE = 15 * MINUTE;
const LONGEST_LIFE = 8 * HOUR;

const chargeRequest = opening.extend({
  amount: z.coerce.number().int().min(MINIMUM_INSTANT_TRANSFER),
  bank_transfer: z.object({ account_expires_at: z.iso.datetime().nullish() }),
});

function expiryFor(asked: string | null | undefined): string {
  const life = asked ? Date.parse(asked) - now() : LONGEST_LIFE;
  return new Date(now() + Math.min(Math.max(life, SHORTEST_LIFE), LONGEST_LIFE)).toISOString();
}

export function openAccount(books: Books, business: Business, body: unknown): Response {
  const parsed = chargeRequest.safeParse(body);
  if (!parsed.success) return refuse(400, `Invalid ${parsed.error.issues[0]?.path.join(".")}`);

  const { bank_transfer, ...request } = parsed.data;
  const refusal = refusalOf({ ...request, channels: ["bank_transfer"] }, business, books);
  if (refusal) return refuse(400, refusal);

  const { id, reference, account_expires_at } = books.save({
    ...books.open(request),
    status: "ongoing",
    account_expires_at: expiryFor(bank_transfer.account_expires_at),
  });
  return answer("Charge attempted", {
    status: "pending_bank_transfer",
    reference,
    display_text: "Please make a transfer to the account specified",
    account_name: "Sample account (send no money)",
    account_number: String(id),
    bank: { name: "Practice Bank", slug: "practice-bank", id: 1 },
    account_expires_at,
  });
}

/** Answers with the event that tells of a transfer. An account that has ended takes none. */
export function receiveTransfer(books: Books, accountNumber: string, amount: Kobo) {
  const transaction = books.byId(accountNumber);
  if (!transaction?.account_expires_at || isCharged(transaction)) return undefined;
  if (Date.parse(transaction.account_expires_at) <= now()) return undefined;
  if (amount === transaction.amount) {
    return { event: "charge.success", data: books.charge(transaction) };
  }

  const bank_transfer = {
    amount: String(amount),
    message: "Incorrect amount sent",
    message_type: "INCORRECT_AMOUNT",
    transaction_id: String(transaction.id),
  };
  return { event: "bank.transfer.rejected", data: { bank_transfer } };
}
