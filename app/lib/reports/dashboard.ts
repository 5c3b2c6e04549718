import type { Kobo } from "../money";

export interface DaySales {
  day: number;
  sales: Kobo;
  orders: number;
}

/** Something that waits for the owner, and the page on which it is done. */
export interface Task {
  label: string;
  to: string;
  count: number;
  urgent?: boolean;
}

export interface SetupStep {
  label: string;
  text: string;
  to?: string;
  /** A step that is done in the list itself. */
  form?: "delivery-fee" | "short-checkout";
  done: boolean;
  optional?: boolean;
}

export interface RecentRestore {
  at: number;
  /** The backup surely had everything up to this time. */
  soundUntil: number;
  /** Paystack's later charges have been gone through. */
  isListed: boolean;
}
