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
  done: boolean;
  optional?: boolean;
}
