import type { Kobo } from "../money";
import type { BankAccount } from "./payment";

// Paystack's Pay with Transfer. Customers read "instant transfer", since a plain "transfer" is one
// to the shop's own account, which a person confirms.

/** Paystack opens no account for less than ₦100. */
export const MINIMUM_INSTANT_TRANSFER: Kobo = 10_000;

/** An account of Paystack's that takes one transfer, of one exact amount. */
export interface OneOffAccount extends BankAccount {
  /** What to send. It is above the payment's amount when the customer bears Paystack's fee. */
  amount: Kobo;
  expiresAt: number;
  /** Paystack has turned away a transfer to it. */
  isRejected: boolean;
}

/** Only an "open" account is shown. Money that reaches one in any state is still accounted for. */
export type AccountState =
  | "open"
  | "confirming"
  | "rejected"
  | "expired"
  | "order-changed"
  | "order-paid"
  | "order-cancelled";

/** An account that was shown, and to which money may be on its way. */
export interface AwaitedTransfer {
  reference: string;
  amount: Kobo;
}

/** The reference goes in the query, which the request log leaves out. */
export function instantTransferPath(reference: string): string {
  return `/checkout/transfer?${new URLSearchParams({ reference })}`;
}
