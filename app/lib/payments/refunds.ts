import type { Kobo } from "../money";
import type { OrderLine } from "../orders/order";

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

/** Paystack sends it, or the owner has sent it by hand, or the shop keeps it as store credit. */
export type RefundWay = "paystack" | "hand" | "credit";

/** What a refund form can offer. "Here" is by its `way`. */
export interface RefundChoices {
  way: RefundWay;
  /** The ways by which any of it could go instead. */
  otherWays: RefundWay[];
  left: Kobo;
  leftHere: Kobo;
  /** What can go back without taking anything off the order. */
  due: Kobo;
  dueHere: Kobo;
  /** Nothing else can be refunded until what is due has been. */
  dueFirst: boolean;
  refundsSeen: number;
  lines: Omit<OrderLine, "batches">[];
  /** False when the goods are in stock already, or never left it. */
  canRestock: boolean;
  /** Refunding all that is left takes every item off the order. */
  takesItems: boolean;
  /** How much of what is due an earlier refund for no item could cover. */
  toCount: Kobo;
  /** Why nothing beyond what is due can go back, if that is so. */
  whyNotMore?: string;
}
