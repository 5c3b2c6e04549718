import type { Kobo } from "../money";

export const REFUND_STATUSES = {
  requested: "Checking with Paystack",
  pending: "On its way",
  "needs-attention": "Needs bank details",
  processed: "Refunded",
  failed: "Failed",
} as const;

export type RefundStatus = keyof typeof REFUND_STATUSES;

export type DisputeStatus = "open" | "closed" | "lost";

/** A refund as Paystack reports it. */
export interface RefundReport {
  paystackId: string;
  status: Exclude<RefundStatus, "requested">;
  amount: Kobo;
  /** The shop's own reference, if the shop asked for it. */
  note: string | null;
  disputeId: string | null;
}

export interface DisputeReport {
  id: string;
  status: DisputeStatus;
  amount: Kobo | null;
  dueAt: number | null;
}

/** What has not yet been refunded of an order's line, after its share of the discount. */
export interface RefundableLine {
  id: number;
  name: string;
  unitsLeft: number;
  amountLeft: Kobo;
}

/** Odd kobo go back first, and the last unit takes exactly what is left. */
export function refundFor({ unitsLeft, amountLeft }: RefundableLine, units: number): Kobo {
  if (units === 0) return 0;
  const each = Math.floor(amountLeft / unitsLeft);
  return each * units + Math.min(units, amountLeft % unitsLeft);
}
