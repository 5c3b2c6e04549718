import type { Kobo } from "../money";

export interface DiscountCode {
  code: string;
  /** A code has a percent or an amount, never both. */
  percent: number | null;
  amount: Kobo | null;
  minimum: Kobo;
  startsAt: number | null;
  /** The midnight after its last day. */
  endsAt: number | null;
  totalLimit: number | null;
  customerLimit: number | null;
  active: boolean;
}

export type CodeState = "Active" | "Off" | "Scheduled" | "Expired" | "Used up";

export interface ZoneTerms {
  name: string;
  states: string[];
  areas: string[];
  fee: Kobo;
  freeAbove: Kobo | null;
  days: number;
  pickup: boolean;
}

/** What staff have settled with a customer, off the items. */
export type AgreedDiscount = { amount: Kobo } | { percent: number };
