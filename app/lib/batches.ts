import { formatDate } from "./dates";

/** "Short-dated" is within the owner's margin of expiring. */
export type BatchState = "good" | "short-dated" | "expired" | "recalled";

/** The units of an order's line that come from one batch. */
export interface SoldBatch {
  number: string;
  expiresAt: number;
  state: BatchState;
  quantity: number;
}

/** The last good day, which ends at `expiresAt`. */
export function bestBefore(expiresAt: number): string {
  return formatDate(expiresAt - 1);
}
