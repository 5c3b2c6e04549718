import type { Kobo } from "../money";

export const STORE_CREDIT_REASONS = {
  refund: "Kept from a refund",
  spent: "Paid for an order",
  undone: "Payment undone",
  "paid-out": "Paid back",
} as const;

export type StoreCreditReason = keyof typeof STORE_CREDIT_REASONS;

export interface StoreCreditEntry {
  id: number;
  change: Kobo;
  reason: StoreCreditReason;
  order: { id: string; number: string } | null;
  createdAt: number;
}

/** The first four add up to the last, so what was spent or paid back is below zero. */
export type StoreCreditMoves = Record<"opening" | "kept" | "spent" | "paidBack" | "closing", Kobo>;
