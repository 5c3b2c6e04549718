import { formatNaira, type Kobo } from "../money";
import type { PaymentMethod } from "../orders/order";
import { Refusal } from "../refusal";
import type { DisputeStatus, RefundStatus } from "./refunds";

/** Paystack takes no less than ₦50. */
export const MINIMUM_CHARGE: Kobo = 5000;

export function requireChargeable(amount: Kobo): void {
  if (amount >= MINIMUM_CHARGE) return;
  throw new Refusal(`Paystack cannot take less than ${formatNaira(MINIMUM_CHARGE)}`);
}

/** The characters that Paystack allows in a reference, and the underscore that plug-ins send. */
export const REFERENCE_PATTERN = /^[\w.=-]{1,100}$/;

/** A successful charge, as Paystack's verify call reports it. */
export interface Charge {
  reference: string;
  transactionId: string;
  requestedAmount: Kobo;
  /** Above the requested amount when the buyer bears the fees. */
  amount: Kobo;
  fee: Kobo;
  currency: string;
  /** False when a test charge is shown to a live key, or the reverse. */
  matchesKey: boolean;
  email: string | null;
  /** What Paystack knows of the buyer and their order, in words. */
  payer: string;
  /** Some or all of it has since gone back. */
  isReversed: boolean;
  paidAt: number;
}

/** Why money that arrived could not pay for an order, in words for the owner. */
export const PAYMENT_PROBLEMS = {
  "already-paid": "The order had already been paid",
  "order-cancelled": "The order had been cancelled",
  "stock-gone": "The stock was gone by the time the payment arrived",
  "discount-used": "The discount had reached its limit by the time the payment arrived",
  "wrong-amount": "The amount is not the one that the shop asked for",
  "wrong-currency": "The payment is not in Naira",
  "wrong-mode": "The payment mixes up Paystack's test and live modes",
  reversed: "Some or all of it had already been sent back through Paystack",
  "order-lost": "The shop has no record of asking for it, as happens after a restore from a backup",
  unmatched: "The reference was not made by this shop",
} as const;

export type PaymentProblem = keyof typeof PAYMENT_PROBLEMS;

/** The ways in which a buyer can place an order before paying for it. */
export const LATER_METHODS = ["transfer", "on-delivery"] as const;

export type LaterMethod = (typeof LATER_METHODS)[number];

/** Each is null when the shop does not offer it. */
export interface WaysToPayLater {
  /** How much of it store credit would pay, for a login that staff have joined to a customer. */
  credit: Kobo;
  transfer: { hoursToPay: number; daysToPay: number | null } | null;
  /** With why this order cannot have it, if it cannot. */
  onDelivery: { objection?: string } | null;
  /** Why this order can have neither, if it has too many units. */
  tooManyUnits?: string;
}

export function canPayLater({ transfer, onDelivery, tooManyUnits }: WaysToPayLater): boolean {
  return !tooManyUnits && Boolean(transfer ?? (onDelivery && !onDelivery.objection));
}

export interface BankAccount {
  bankName: string;
  accountName: string;
  accountNumber: string;
}

export interface Rider {
  id: number;
  name: string;
  phone: string | null;
  retired: boolean;
}

/** One attempt to pay and all that became of its money, as the back office sees it. */
export interface PaymentRecord {
  id: number;
  order: { id: string; number: string } | null;
  method: PaymentMethod;
  reference: string;
  status: "pending" | "failed" | "paid" | "unusable";
  problem: PaymentProblem | null;
  amount: Kobo;
  received: Kobo;
  fee: Kobo;
  date: number;
  refundable: Kobo;
  /** It has a problem that the owner can close by saying what they did. */
  canResolve: boolean;
  resolution: string | null;
  /** It came for no order, and all of it is still there to pay for one. */
  canAssign: boolean;
  isInstantTransfer: boolean;
  /** Paystack's words, when it would not start the payment. */
  refusal: string | null;
  /** What Paystack knows of the buyer, when there is no order to say. */
  payer: string | null;
  bankReference: string | null;
  /** Who collected this cash, and when it reached the shop. */
  rider: { name: string; handedOverAt: number | null } | null;
  /** It was recorded by hand, and no refund rests on it. */
  canUndo: boolean;
  refunds: {
    id: number;
    status: RefundStatus;
    amount: Kobo;
    reason: string;
    byHand: boolean;
    asCredit: boolean;
    createdAt: number;
  }[];
  disputes: { id: string; status: DisputeStatus; amount: Kobo; dueAt: number | null }[];
}

/** There is word that it has been paid, and Paystack has yet to say so. */
export interface ConfirmingPayment {
  reference: string;
  amount: Kobo;
  orderId: string;
}
