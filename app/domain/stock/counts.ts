import { and, eq, gt, max, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { stockMovements } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { sum } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { AdjustmentReason, MovementReason } from "~/lib/stock/movements";
import { batchesOfItem } from "../batches/records";
import { moveStock, onHand, stockByBatch, unitsIn, type Movement } from "./ledger";
import { auditStock } from "./stock-audit";

/** Who typed a count, and how far the ledger had got when their form was opened. */
export interface CountedBy {
  actorId: ActorId;
  ledgerMark?: number;
}

/** A form that shows a count carries this, so that what happens meanwhile can be told apart. */
export function ledgerMark(): number {
  const last = db
    .select({ id: max(stockMovements.id) })
    .from(stockMovements)
    .get();
  return last?.id ?? 0;
}

/** A whole count, or the part of it that is in one batch. */
interface CountScope {
  stockItemId: number;
  batchId?: number;
}

function sizeOf({ stockItemId, batchId }: CountScope): number {
  if (batchId === undefined) return onHand(stockItemId);
  const { good, stopped } = stockByBatch(stockItemId);
  return unitsIn([...good, ...stopped].filter((part) => part.batchId === batchId));
}

const isSince = and(
  eq(stockMovements.stockItemId, sql.placeholder("stockItemId")),
  gt(stockMovements.id, sql.placeholder("mark")),
);

/** Alike movements are added up by SQLite, since a best seller has tens of thousands. */
const movementsAfter = prepared(() => {
  const { change, reason, batchId, actorId } = stockMovements;
  return db
    .select({ each: change, change: sql<number>`sum(${change})`, reason, batchId, actorId })
    .from(stockMovements)
    .where(isSince)
    .groupBy(change, reason, batchId, actorId)
    .prepare();
});

function movementsSince({ stockItemId, batchId }: CountScope, mark: number | undefined) {
  if (mark === undefined) return [];
  return movementsAfter()
    .all({ stockItemId, mark })
    .filter((movement) => batchId === undefined || movement.batchId === batchId);
}

/** A movement that a person makes, which the audit log records too. */
export function moveByHand(movement: Movement, logged = movement.note): void {
  moveStock(movement);
  auditStock({ ...movement, note: logged });
}

const total = (movements: { change: number }[]) => sum(movements.map(({ change }) => change));

/** Goods that really came or went, as opposed to a count or a move between counts. */
const isTraffic = ({ reason }: { reason: MovementReason }) =>
  !["count", "opening", "moved"].includes(reason);

/** What a count was when a form opened, going by any count that has been made since. */
export function countAt(stockItemId: number, mark: number | undefined): number {
  return onHand(stockItemId) - total(movementsSince({ stockItemId }, mark).filter(isTraffic));
}

export const isUnused = (stockItemId: number) => movementsSince({ stockItemId }, 0).length === 0;

export const wasRecounted = (stockItemId: number, mark: number) =>
  !movementsSince({ stockItemId }, mark).every(isTraffic);

/** What the orders of each variant have done to a count since a form opened, by variant id. */
export function trafficByVariant(stockItemId: number, mark = Infinity): Map<number, number> {
  const rows = db.values<[number, number]>(sql`
    SELECT variant_id, sum(change) FROM stock_movements JOIN order_lines ON order_lines.id = order_line_id
    WHERE stock_item_id = ${stockItemId} AND stock_movements.id > ${mark} GROUP BY variant_id`);
  return new Map(rows);
}

/**
 * Sets a count as of when its form was opened: what has sold or arrived since still counts. A
 * figure that was left as shown changes nothing, and neither does sending the form twice.
 */
export function setCount(stockItemId: number, count: number, by: CountedBy, note = ""): void {
  recount({ stockItemId }, count, by, note);
}

function recount(scope: CountScope, count: number, by: CountedBy, note: string): void {
  transaction(() => {
    const current = sizeOf(scope);
    const since = movementsSince(scope, by.ledgerMark);
    if (count === current - total(since)) return;

    const change = Math.max(0, count + total(since.filter(isTraffic))) - current;
    moveByHand({ ...scope, change, reason: "count", note, actorId: by.actorId });
  });
}

/** Whether this person has made this very change since their form was opened. */
export function wasSentTwice(
  scope: CountScope,
  reason: MovementReason,
  change: number,
  by: CountedBy,
) {
  const theirs = movementsSince(scope, by.ledgerMark).filter(
    (old) => old.reason === reason && old.actorId === by.actorId,
  );
  // A loss that was spread over batches left a row in each.
  return theirs.some((old) => old.each === change) || total(theirs) === change;
}

interface Adjustment {
  reason: AdjustmentReason;
  quantity: number;
  note: string;
  batchId?: number;
}

export function adjustStock(stockItemId: number, adjustment: Adjustment, by: CountedBy): void {
  const { reason, quantity, note, batchId } = adjustment;
  const scope = { stockItemId, batchId };
  if (batchId !== undefined && !batchesOfItem(stockItemId).some(({ id }) => id === batchId)) {
    throw new Refusal("Choose one of this product's batches", { field: "batchId" });
  }
  if (reason === "count") return recount(scope, quantity, by, note);
  if (quantity === 0) throw new Refusal("Quantity must be 1 or more", { field: "quantity" });

  const { actorId } = by;
  const change = reason === "damaged" ? -quantity : quantity;
  transaction(() => {
    if (wasSentTwice(scope, reason, change, by)) return;
    moveByHand({ ...scope, change, reason, note, actorId });
  });
}
