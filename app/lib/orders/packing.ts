import { formatNaira } from "../money";
import { batchWarnings, type SoldBatch } from "../stock/batches";
import type { Order, OrderLine, OrderStatus } from "./order";
import type { Wait } from "./standing";

/** "ready" can leave now. The others have `reasonsToWait`. */
export type Queue = "ready" | "waiting";

/** One parcel of an order: its lines are those in the parcel, less the units that were refunded. */
export interface Parcel extends Order {
  phone: string | null;
  parcel: number;
  /** It has yet to leave. */
  isToPack: boolean;
  waitsFor: Wait[];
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

function describeWait(wait: Wait, { balance, claimedAt }: Pick<Order, "balance" | "claimedAt">) {
  const claim = claimedAt ? " The buyer's transfer has not been confirmed." : "";
  return {
    payment: `${formatNaira(balance.owing)} is owing.${claim}`,
    address: "It has no address yet.",
    items: "All its items have been refunded.",
    refunded: "The money for its items has gone back to the buyer.",
    dispute: "The buyer has disputed its payment with their bank.",
    "refund-answer": "Paystack has yet to confirm a refund on it.",
  }[wait];
}

export function describeWaits(order: Pick<Parcel, "waitsFor" | "balance" | "claimedAt">): string[] {
  return order.waitsFor.map((wait) => describeWait(wait, order));
}

/** What whoever ships a parcel must be told first. Batches go by the clock, so are read afresh. */
export function reasonsToWait(parcel: Parcel): string[] {
  if (!parcel.isToPack) return [];
  return [...describeWaits(parcel), ...new Set(parcel.lines.flatMap(batchWarnings))];
}

export const mustWait = (parcel: Parcel) => reasonsToWait(parcel).length > 0;

/** The last replacement to leave, while it can still be marked as not sent. */
export function replacementToUnship(order: {
  status: OrderStatus;
  toPack: number | null;
  lines: Pick<OrderLine, "parcel" | "sentAt" | "returned">[];
}): number | undefined {
  const sent = order.lines.filter((line) => line.sentAt !== null);
  const parcel = sent.at(-1)?.parcel;
  const hasComeBack = sent.some((line) => line.parcel === parcel && line.returned > 0);
  return order.status === "cancelled" || order.toPack !== null || hasComeBack ? undefined : parcel;
}

/** Whether cancelling must ask if the goods are in the shop. */
export const hasEverLeft = (order: { shippedAt: number | null; mayHaveLeft: boolean }) =>
  order.shippedAt !== null || order.mayHaveLeft;

/** It is to be paid from afar before it leaves, and not at the door or the counter. */
export const isPaidAhead = ({ paymentMethod }: Pick<Order, "paymentMethod">) =>
  paymentMethod === "transfer" || paymentMethod === "paystack";

/** Only such an order can have a return. */
export const hasShipped = ({ status }: Pick<Order, "status">) =>
  status === "shipped" || status === "delivered";

/** A replacement leaves by itself, and every other line with its order. */
export function hasBeenSent(
  order: Pick<Order, "shippedAt">,
  line: Pick<OrderLine, "parcel" | "sentAt">,
): boolean {
  return (line.parcel > 1 ? line.sentAt : order.shippedAt) !== null;
}
