import { and, count, eq, inArray, not, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { sum } from "~/lib/money";
import type { Parcel, PickLine, Queue } from "~/lib/orders/packing";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { SoldBatch } from "~/lib/stock/batches";
import { flaggedOrders } from "../../batches/flagged";
import { refundableLines } from "../../refunds/records";
import { assignRider } from "../../riders";
import { placedOrderRow, type OrderRow } from "../records";
import { toOrder } from "../view";
import { setOrderStatus } from "./status";

const isReady = () => sql`(
  (paid >= total OR payment_method = 'on-delivery')
  AND (address IS NOT NULL OR pickup)
  AND (refunded = 0 OR refunded < paid)
  AND id NOT IN (SELECT value FROM json_each(${JSON.stringify(flaggedOrders())}))
)`;

// The plus sign keeps SQLite on the index of statuses, where few orders are "processing".
const inQueue = (queue: Queue) =>
  and(
    eq(orders.status, "processing"),
    sql`+archived = 0`,
    queue === "ready" ? isReady() : not(isReady()),
  );

function toParcel(row: OrderRow): Parcel {
  const order = toOrder(row);
  const refunded = row.refunded > 0 ? refundableLines(row.id) : [];
  const lines = order.lines
    .map((line) => ({
      ...line,
      quantity: refunded.find(({ id }) => id === line.id)?.unitsLeft ?? line.quantity,
    }))
    .filter((line) => line.quantity > 0);

  const unitsIn = (some: Parcel["lines"]) => sum(some.map((line) => line.quantity));
  return { ...order, lines, phone: row.phone, unitsLeftOut: unitsIn(order.lines) - unitsIn(lines) };
}

export function countToPack(queue: Queue): number {
  return db.select({ total: count() }).from(orders).where(inQueue(queue)).get()?.total ?? 0;
}

/** Whoever has waited longest comes first. */
export function listToPack(queue: Queue, paging: Paging): Page<Parcel> {
  return paginate(countToPack(queue), paging, (limit, offset) =>
    db
      .select()
      .from(orders)
      .where(inQueue(queue))
      .orderBy(orders.placedAt)
      .limit(limit)
      .offset(offset)
      .all()
      .map(toParcel),
  );
}

/** Oldest first. Ids of checkouts, or of nothing, are passed over. */
export function findParcels(ids: string[]): Parcel[] {
  return db
    .select()
    .from(orders)
    .where(inArray(orders.id, ids))
    .all()
    .filter((row) => row.status !== "checkout")
    .map(toParcel)
    .sort((a, b) => a.date - b.date);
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
  actorId?: number;
}

/** Sends out those that still wait, and answers how many. One cancelled meanwhile stays so. */
export function shipOrders(
  ids: string[],
  { status = "shipped", riderId, actorId }: Dispatch,
): number {
  return transaction(() => {
    const waiting = [...new Set(ids)].filter((id) => placedOrderRow(id).status === "processing");
    for (const id of waiting) {
      if (riderId !== undefined) assignRider(id, riderId, actorId);
      setOrderStatus(id, status, actorId);
    }
    return waiting.length;
  });
}
