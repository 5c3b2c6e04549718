import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { batchCounts, batches, stockItems, stockMovements } from "~/db/schema";
import { inserter } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import { sum } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { batchState } from "./sellable";

export type Movement = Omit<typeof stockMovements.$inferInsert, "id" | "createdAt"> & {
  actorId: ActorId;
};

/** Some units of one batch, or of none. */
export interface BatchUnits {
  batchId: number | null;
  quantity: number;
}

const itemById = prepared(() =>
  db
    .select()
    .from(stockItems)
    .where(eq(stockItems.id, sql.placeholder("stockItemId")))
    .prepare(),
);

export function onHand(stockItemId: number): number {
  return existing(itemById().get({ stockItemId }), "Stock item").onHand;
}

const batchesOnHand = prepared(() =>
  db
    .select({
      batchId: batches.id,
      number: batches.number,
      expiresAt: batches.expiresAt,
      state: batchState,
      quantity: batchCounts.onHand,
    })
    .from(batchCounts)
    .innerJoin(batches, eq(batches.id, batchCounts.batchId))
    .where(
      and(eq(batchCounts.stockItemId, sql.placeholder("stockItemId")), gt(batchCounts.onHand, 0)),
    )
    .orderBy(batches.expiresAt, batches.id)
    .prepare(),
);

/** What a count is made of. Batches come earliest expiry first. */
export function stockByBatch(stockItemId: number) {
  const all = batchesOnHand().all({ stockItemId });
  const quantity = onHand(stockItemId) - unitsIn(all);
  return {
    good: all.filter(({ state }) => state === "good"),
    stopped: all.filter(({ state }) => state !== "good"),
    unbatched: { batchId: null, quantity },
  };
}

export function unitsIn(batchUnits: { quantity: number }[]): number {
  return sum(batchUnits.map(({ quantity }) => quantity));
}

/** Takes from each source in turn, until it has enough or they run out. */
export function drawFrom(sources: BatchUnits[], wanted: number): BatchUnits[] {
  let left = wanted;
  return sources.flatMap(({ batchId, quantity }) => {
    const taken = Math.min(left, quantity);
    left -= taken;
    return taken > 0 ? [{ batchId, quantity: taken }] : [];
  });
}

/**
 * Where units may leave from, in order. A loss that names no batch comes out of stopped stock
 * last: a wrong guess then leaves the shop offering too little, never too much.
 */
function sourcesFor({ stockItemId, reason, batchId }: Movement): BatchUnits[] {
  const { good, stopped, unbatched } = stockByBatch(stockItemId);
  const sources = reason === "sale" ? [...good, unbatched] : [unbatched, ...good, ...stopped];
  return batchId === undefined ? sources : sources.filter((source) => source.batchId === batchId);
}

const addItem = inserter(stockItems);
const addMovement = inserter(stockMovements);

/**
 * The only way in which stock changes. Without a `batchId`, what comes in has no batch and what
 * goes out is spread over them, a row for each. Null means the stock that has no batch.
 */
export function moveStock(movement: Movement): void {
  const { change } = movement;
  if (change === 0) return;
  if (change > 0) {
    addMovement(movement);
    return;
  }

  transaction(() => {
    const batchUnits = drawFrom(sourcesFor(movement), -change);
    if (unitsIn(batchUnits) < -change) {
      throw new Refusal(`Only ${unitsIn(batchUnits)} in stock`, { kind: "conflict" });
    }
    for (const { batchId, quantity } of batchUnits)
      addMovement({ ...movement, batchId, change: -quantity });
  });
}

export function openStockItem(count: number, actorId: ActorId): number {
  const id = addItem({ onHand: 0 });
  moveStock({ stockItemId: id, change: count, reason: "opening", actorId });
  return id;
}
