import { z } from "zod";
import type { Kobo } from "~/lib/money";
import type { RefundReport } from "~/lib/payments/refunds";
import { call, type Answer, type Connection } from "./transport";

const PAGE_SIZE = 100;
const MOST_PAGES = 20;

/** Paystack gives a related record as its id in one answer, and whole in another. */
const idOf = z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]);

const refund = z
  .object({
    id: z.string(),
    transaction: idOf,
    amount: z.coerce.number().int().nonnegative(),
    status: z.enum(["needs-attention", "processed", "failed", "pending"]).catch("pending"),
    merchant_note: z.string().nullish(),
    dispute: idOf.nullish(),
  })
  .transform((data) => ({
    paystackId: data.id,
    transactionId: data.transaction,
    amount: data.amount,
    status: data.status,
    note: data.merchant_note ?? null,
    disputeId: data.dispute ?? null,
  }));

/** Paystack takes no idempotency key, so this is never repeated: `reference` is how to find it. */
export function createRefund(
  connection: Connection,
  request: { transaction: string; amount: Kobo; reference: string },
): Promise<Answer<RefundReport>> {
  const { transaction, amount, reference } = request;
  return call(connection, "/refund", refund, {
    transaction,
    amount,
    currency: "NGN",
    merchant_note: reference,
  });
}

/** Every refund of one transaction, or no answer at all: a part would make the rest look lost. */
export async function listRefunds(
  connection: Connection,
  { transactionId, since }: { transactionId: string; since: number },
): Promise<Answer<RefundReport[]>> {
  const found = new Map<string, RefundReport>();

  for (let page = 1; page <= MOST_PAGES; page += 1) {
    const query = new URLSearchParams({
      // Paystack's guide has this filter and its OpenAPI file does not, so it is applied here too.
      transaction: transactionId,
      from: new Date(since).toISOString(),
      perPage: String(PAGE_SIZE),
      page: String(page),
    });
    const answer = await call(connection, `/refund?${query}`, z.array(refund));
    if (answer.outcome !== "ok") return answer;

    for (const one of answer.data) {
      if (one.transactionId === transactionId) found.set(one.paystackId, one);
    }
    if (answer.data.length < PAGE_SIZE) return { outcome: "ok", data: [...found.values()] };
  }
  return { outcome: "unknown", reason: "Paystack's list of refunds is too long to read" };
}
