import { and, not, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { sum, type Kobo } from "~/lib/money";
import type { Parcel, PickLine, Queue } from "~/lib/orders/packing";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { SoldBatch } from "~/lib/stock/batches";
import { flaggedOrders } from "../../batches/flagged";
import { assignRider } from "../../riders";
import { countRows } from "../../rows";
import { isAmong } from "../../text-search";
import { findOrderRow, orderLineRows, placedOrderRow, type OrderRow } from "../records";
import { toOrder } from "../view";
import { setCourierPay } from "./courier-pay";
import { setOrderStatus, shipReplacement } from "./status";

/** The query's form of `reasonsToWait`. */
const isReady = () => sql`(
  waits_for = '[]' AND NOT ${isAmong(sql`id`, flaggedOrders())}
)`;

const waiting = sql`${orders} INDEXED BY orders_to_pack`;

const inQueue = (queue: Queue) =>
  and(sql`to_pack IS NOT NULL AND archived = 0`, queue === "ready" ? isReady() : not(isReady()));

/** Without a number: the parcel that has yet to leave, or else the first. */
function toParcel(row: OrderRow, parcel = row.toPack ?? 1): Parcel {
  const order = toOrder(row);
  const ordered = order.lines.filter((line) => line.parcel === parcel);
  const isToPack = parcel === row.toPack;
  return {
    ...order,
    // The order's tracking number is its first parcel's.
    ...(parcel > 1 && { courier: "", trackingNumber: "" }),
    lines: ordered
      .map((line) => ({ ...line, quantity: line.quantity - line.cancelled }))
      .filter((line) => line.quantity > 0),
    phone: row.phone,
    parcel,
    isToPack,
    waitsFor: isToPack ? row.waitsFor : [],
    unitsLeftOut: sum(ordered.map((line) => line.cancelled)),
  };
}

export function findParcel(orderId: string, parcel?: number): Parcel | undefined {
  const row = findOrderRow(orderId);
  const exists = !parcel || orderLineRows(orderId).some((line) => line.parcel === parcel);
  return row && row.status !== "checkout" && exists ? toParcel(row, parcel) : undefined;
}

export function countToPack(queue: Queue): number {
  return countRows(waiting, inQueue(queue));
}

/** Whoever has waited longest comes first. */
export function listToPack(queue: Queue, paging: Paging): Page<Parcel> {
  return paginate(countToPack(queue), paging, (limit, offset) => {
    const ids = db
      .select({ id: sql<string>`id` })
      .from(waiting)
      .where(inQueue(queue))
      .orderBy(sql`placed_at`)
      .limit(limit)
      .offset(offset)
      .all();
    return findParcels(ids.map(({ id }) => id));
  });
}

/** Oldest first. Ids of checkouts, or of nothing, are passed over. */
export function findParcels(ids: string[]): Parcel[] {
  return [...new Set(ids)].flatMap((id) => findParcel(id) ?? []).sort((a, b) => a.date - b.date);
}

/** Refunded units stay in their line's batches unless they were restocked, hence the limit. */
function addBatches(pick: PickLine, batches: SoldBatch[], units: number): void {
  let left = units;
  for (const batch of batches) {
    const quantity = Math.min(left, batch.quantity);
    left -= quantity;
    const known = pick.batches.find(({ number }) => number === batch.number);
    if (known) known.quantity += quantity;
    else if (quantity > 0) pick.batches.push({ ...batch, quantity });
  }
}

export function pickList(parcels: Parcel[]): PickLine[] {
  const picks = new Map<number, PickLine>();
  for (const { number, lines } of parcels) {
    for (const { variantId: id, name, choice, sku, quantity, batches } of lines) {
      const pick = picks.get(id) ?? { id, name, choice, sku, quantity: 0, orders: [], batches: [] };
      addBatches(pick, batches, quantity);
      pick.quantity += quantity;
      pick.orders.push({ number, quantity });
      picks.set(id, pick);
    }
  }
  return [...picks.values()].sort((a, b) => a.name.localeCompare(b.name) || a.id - b.id);
}

interface Dispatch {
  status?: "shipped" | "delivered";
  riderId?: number;
  /** For each parcel that is not collected. */
  courierPay?: Kobo;
  actorId: ActorId;
}

/** Sends out those that still wait, and answers how many. One cancelled meanwhile stays so. */
export function shipOrders(
  ids: string[],
  { status = "shipped", riderId, courierPay, actorId }: Dispatch,
): number {
  return transaction(() => {
    const leaving = [...new Set(ids)].map(placedOrderRow).filter(({ toPack }) => toPack !== null);
    for (const order of leaving) {
      if (riderId !== undefined) assignRider(order.id, riderId, actorId);
      if (courierPay && !order.pickup)
        setCourierPay(order.id, order.toPack ?? 1, courierPay, actorId);
      if (order.toPack && order.toPack > 1) shipReplacement(order, order.toPack, actorId);
      else setOrderStatus(order.id, status, actorId);
    }
    return leaving.length;
  });
}
