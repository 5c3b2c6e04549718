import { formatDate } from "../dates";
import type { Kobo } from "../money";
import type { OrderStatus } from "../orders/order";

/** "Short-dated" is within the owner's margin of expiring. */
export type BatchState = "good" | "short-dated" | "expired" | "recalled";

/** The units of an order's line that come from one batch. */
export interface SoldBatch {
  number: string;
  expiresAt: number;
  state: BatchState;
  quantity: number;
}

/** What is on hand of some batches. Units with no known cost add nothing to `atCost`. */
export interface Worth {
  units: number;
  atCost: Kobo;
  atPrice: Kobo;
}

export interface Batch extends Worth {
  id: number;
  number: string;
  productId: number;
  productName: string;
  expiresAt: number;
  state: BatchState;
}

export const EXPIRY_WINDOWS = {
  stopped: "Cannot be sold",
  "30": "Within 30 days",
  "60": "Within 60 days",
  "90": "Within 90 days",
  all: "All batches",
};

export type ExpiryWindow = keyof typeof EXPIRY_WINDOWS;

/** An order with units of a batch. `id` is the order's. */
export interface BatchCustomer {
  id: string;
  number: string;
  status: OrderStatus;
  name: string;
  phone: string | null;
  email: string | null;
  units: number;
}

/** A line that is being packed, with every batch that it could be packed from. */
export interface LineToPack {
  id: number;
  name: string;
  units: number;
  choices: {
    batchId: number | null;
    batch: Omit<SoldBatch, "quantity"> | null;
    packed: number;
    onShelf: number;
  }[];
}

/** The last good day, which ends at `expiresAt`. */
export function bestBefore(expiresAt: number): string {
  return formatDate(expiresAt - 1);
}

/** Why some of a line must not be sent. One near its expiry was sold in good time, and may be. */
export function batchWarnings({ name, batches }: { name: string; batches: SoldBatch[] }): string[] {
  return batches
    .filter(({ state }) => state === "recalled" || state === "expired")
    .map(({ number, state }) => `Batch ${number} of ${name} is ${state}.`);
}

/** "Batch A17, best before 30 Jun 2027", and how many of each when the line has others too. */
export function describeBatches(line: { quantity: number; batches?: SoldBatch[] }): string[] {
  return (line.batches ?? []).map(({ number, expiresAt, quantity }) => {
    const share = quantity < line.quantity ? ` (${quantity})` : "";
    return `Batch ${number}${share}, best before ${bestBefore(expiresAt)}`;
  });
}
