import { and, eq, gt, max } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { stockMovements } from "~/db/schema";
import { sum } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { AdjustmentReason } from "~/lib/stock";
import { moveStock, onHand, type Movement } from "./ledger";
import { auditStock } from "./stock-audit";

/** Who typed a count, and how far the ledger had got when their form was opened. */
export interface Counter {
  actorId: number;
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

function movementsSince(stockItemId: number, mark: number | undefined) {
  if (mark === undefined) return [];
  return db
    .select()
    .from(stockMovements)
    .where(and(eq(stockMovements.stockItemId, stockItemId), gt(stockMovements.id, mark)))
    .all();
}

function moveByHand(movement: Movement): void {
  moveStock(movement);
  auditStock(movement);
}

const total = (movements: { change: number }[]) => sum(movements.map(({ change }) => change));

/**
 * Sets a count as of when its form was opened: what has sold or arrived since still counts. A
 * figure that was left as shown changes nothing, and neither does sending the form twice.
 */
export function setCount(stockItemId: number, count: number, by: Counter, note = ""): void {
  transaction(() => {
    const current = onHand(stockItemId);
    const since = movementsSince(stockItemId, by.ledgerMark);
    if (count === current - total(since)) return;

    const traffic = since.filter(({ reason }) => reason !== "count" && reason !== "opening");
    const change = Math.max(0, count + total(traffic)) - current;
    moveByHand({ stockItemId, change, reason: "count", note, actorId: by.actorId });
  });
}

interface Adjustment {
  reason: AdjustmentReason;
  quantity: number;
  note: string;
}

export function adjustStock(stockItemId: number, adjustment: Adjustment, by: Counter): void {
  const { reason, quantity, note } = adjustment;
  if (reason === "count") return setCount(stockItemId, quantity, by, note);
  if (quantity === 0) throw new Refusal("Quantity must be 1 or more", { field: "quantity" });

  const { actorId } = by;
  const change = reason === "damaged" ? -quantity : quantity;
  transaction(() => {
    const wasSentTwice = movementsSince(stockItemId, by.ledgerMark).some(
      (old) => old.reason === reason && old.change === change && old.actorId === actorId,
    );
    if (!wasSentTwice) moveByHand({ stockItemId, change, reason, note, actorId });
  });
}
