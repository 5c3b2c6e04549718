import type { Kobo } from "../money";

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
