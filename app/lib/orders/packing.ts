import { formatNaira } from "../money";
import { batchWarnings, type SoldBatch } from "../stock/batches";
import { needsAddress } from "./link";
import type { Order } from "./order";

/** "ready" can leave now. The others lack money, an address or a good batch, or are refunded. */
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

/** What whoever ships a parcel must be told first. */
export function reasonsToWait(parcel: Parcel): string[] {
  if (parcel.status !== "processing") return [];
  const claim = parcel.claimedAt ? " The buyer's transfer has not been confirmed." : "";
  return [
    leavesUnpaid(parcel) ? `${formatNaira(parcel.balance.owing)} is owing.${claim}` : "",
    needsAddress(parcel) ? "It has no address yet." : "",
    parcel.lines.length === 0 ? "All its items have been refunded." : "",
    ...new Set(parcel.lines.flatMap(batchWarnings)),
  ].filter(Boolean);
}

export const mustWait = (parcel: Parcel) => reasonsToWait(parcel).length > 0;
