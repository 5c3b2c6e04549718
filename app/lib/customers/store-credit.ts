import type { Kobo } from "../money";

export const CREDIT_REASONS = {
  refund: "Kept from a refund",
  spent: "Paid for an order",
  undone: "Payment undone",
  "paid-out": "Paid back",
} as const;

export type CreditReason = keyof typeof CREDIT_REASONS;

export interface CreditEntry {
  id: number;
  change: Kobo;
  reason: CreditReason;
  order: { id: string; number: string } | null;
  createdAt: number;
}

/** The first four add up to the last, so what was spent or paid back is below zero. */
export type CreditMoves = Record<"opening" | "kept" | "spent" | "paidBack" | "closing", Kobo>;
