import { z } from "zod";
import type { DisputeReport } from "~/lib/payments/refunds";
import { parseJson } from "./transport";

/** `reference` is always the payment's. */
export type PaymentEvent =
  | { kind: "charge" | "refund"; reference: string }
  | { kind: "dispute"; reference: string; dispute: DisputeReport };

/** A webhook that the shop acts on. One about a rejected transfer has no reference. */
export type PaystackEvent =
  PaymentEvent | { kind: "rejection"; transactionId: string; reason: string };

const reference = z.string().min(1);

const charge = z
  .object({ event: z.literal("charge.success"), data: z.object({ reference }) })
  .transform(({ data }): PaystackEvent => ({ kind: "charge", reference: data.reference }));

const refund = z
  .object({
    event: z.string().startsWith("refund."),
    data: z.object({ transaction_reference: reference }),
  })
  .transform(({ data }): PaystackEvent => ({
    kind: "refund",
    reference: data.transaction_reference,
  }));

const dispute = z
  .object({
    event: z.string().startsWith("charge.dispute."),
    data: z.object({
      id: z.string(),
      transaction: z.object({ reference }),
      refund_amount: z.coerce.number().int().nonnegative().nullish(),
      resolution: z.string().nullish(),
      dueAt: z.string().nullish(),
    }),
  })
  .transform(({ event, data }): PaystackEvent => {
    // "merchant-accepted", or "auto-accepted" when no one answered in time.
    const ending = data.resolution?.endsWith("accepted") ? "lost" : "closed";
    return {
      kind: "dispute",
      reference: data.transaction.reference,
      dispute: {
        id: data.id,
        status: event === "charge.dispute.resolve" ? ending : "open",
        amount: data.refund_amount ?? null,
        dueAt: Date.parse(data.dueAt ?? "") || null,
      },
    };
  });

const rejection = z
  .object({
    event: z.literal("bank.transfer.rejected"),
    data: z.object({
      bank_transfer: z.object({ transaction_id: z.string(), message: z.string().catch("") }),
    }),
  })
  .transform(({ data: { bank_transfer } }): PaystackEvent => ({
    kind: "rejection",
    transactionId: bank_transfer.transaction_id,
    reason: bank_transfer.message,
  }));

const event = z.union([charge, refund, dispute, rejection]);

export function readEvent(body: string): PaystackEvent | undefined {
  try {
    return event.parse(parseJson(body));
  } catch {
    return undefined;
  }
}
