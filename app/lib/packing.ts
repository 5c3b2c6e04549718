import type { SoldBatch } from "./batches";
import type { Order } from "./orders";

/** "ready" can leave now. The others wait for money or an address, or are refunded or recalled. */
export type Queue = "ready" | "waiting";

/** An order as it is packed: refunded units are taken off its lines. */
export interface Parcel extends Order {
  phone: string | null;
  unitsLeftOut: number;
}

/** One thing to fetch from the shelf, for all the parcels being packed. */
export interface PickLine {
  /** The variant's. */
  id: number;
  name: string;
  choice: Order["lines"][number]["choice"];
  sku: string;
  quantity: number;
  batches: SoldBatch[];
  orders: { number: string; quantity: number }[];
}

/** Shipping it would let goods go with no one asked to bring the money back. */
export function leavesUnpaid(order: Pick<Order, "status" | "paymentMethod" | "balance">): boolean {
  const { status, paymentMethod, balance } = order;
  return status === "processing" && paymentMethod !== "on-delivery" && balance.owing > 0;
}
