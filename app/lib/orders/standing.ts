import { formatNaira, type Kobo } from "../money";
import type { Order, PaymentMethod } from "./order";

export const MONEY_STATES = [
  "unpaid",
  "part-paid",
  /** Its items are paid for, and its delivery fee is not yet known. */
  "delivery-to-settle",
  "paid",
  "part-refunded",
  "refunded",
  /** It was cancelled or sent back before it had been paid in full. */
  "never-paid",
] as const;

export type MoneyState = (typeof MONEY_STATES)[number];

/** Why a parcel should not leave yet. */
export type Wait = "payment" | "address" | "items" | "refunded" | "dispute" | "refund-answer";

/** Where an order stands. It is stored with the order, and everything else only reads it. */
export interface Standing {
  /** Its total less its credit notes, or nothing once it is cancelled. */
  worth: Kobo;
  /** What its usable payments brought. */
  paid: Kobo;
  /** The part of `paid` that has not gone back. */
  kept: Kobo;
  /** What has gone back or is on its way, from any of its payments. */
  refunded: Kobo;
  owing: Kobo;
  refundDue: Kobo;
  moneyState: MoneyState;
  /** The way that brought the most comes first. */
  paidBy: PaymentMethod[];
  /** The number of the parcel that has yet to leave, if one has. */
  toPack: number | null;
  waitsFor: Wait[];
}

export const MONEY_STATES_BY_FILTER = {
  paid: ["paid", "part-refunded"],
  pending: ["unpaid", "part-paid", "delivery-to-settle"],
  refunded: ["part-refunded", "refunded"],
} satisfies Record<string, MoneyState[]>;

/** The order's badge. A refund due has one of its own, which says enough for one never paid. */
export function describeMoney({ moneyState, balance }: Pick<Order, "moneyState" | "balance">) {
  return {
    unpaid: "Pending",
    "part-paid": `${formatNaira(balance.owing)} owing`,
    "delivery-to-settle": "Delivery still to settle",
    paid: "Paid",
    "part-refunded": "Paid, partly refunded",
    refunded: "Refunded",
    "never-paid": balance.refundDue > 0 ? "" : "Not paid",
  }[moneyState];
}

/** Money that only went back because too much had come takes nothing off the order. */
export function describeRefunded(order: Pick<Order, "moneyState" | "balance" | "keptAsCredit">) {
  const { moneyState, balance, keptAsCredit } = order;
  const sentBack = balance.refunded - keptAsCredit;
  const isRefund = moneyState === "refunded" || moneyState === "part-refunded";
  const parts = [
    sentBack > 0 && `${formatNaira(sentBack)} ${isRefund ? "refunded" : "sent back"}`,
    keptAsCredit > 0 && `${formatNaira(keptAsCredit)} kept as store credit`,
  ];
  return parts.filter(Boolean).join(", and ");
}
