import type { Kobo } from "../money";
import type { PaymentMethod } from "../orders/order";

/** A rider's cash is cash once it is handed over, and store credit is no new money. */
export const TAKINGS_METHODS = ["cash", "pos", "transfer", "paystack"] satisfies PaymentMethod[];

export type TakingsMethod = (typeof TAKINGS_METHODS)[number];

export type Amounts = Record<TakingsMethod, Kobo>;

export interface TakingsRow {
  /** Who recorded the money, or the rider who handed it over. */
  who: string;
  amounts: Amounts;
}

export interface RefundByHand {
  id: number;
  amount: Kobo;
  order: { id: string; number: string } | null;
  fromTill: boolean;
}

export interface Takings {
  rows: TakingsRow[];
  /** The sum of the rows, less the refunds from the till. */
  totals: Amounts;
  refunds: RefundByHand[];
  refundedFromTill: Kobo;
}

export interface TillCount {
  id: number;
  counted: Kobo;
  float: Kobo;
  /** Null for someone who may not see the day's takings. */
  difference: Kobo | null;
  note: string;
  who: string;
  createdAt: number;
}
