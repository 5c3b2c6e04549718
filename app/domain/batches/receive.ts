import { and, eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { batchCounts, batches } from "~/db/schema";
import { now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { bestBefore } from "~/lib/stock/batches";
import { moveByHand, wasSentTwice, type CountedBy } from "../stock/counts";
import { moveStock, stockByBatch } from "../stock/ledger";
import { auditBatch, batchRow, changeBatch, tidyBatchNumber } from "./records";

interface Delivery {
  productId: number;
  stockItemId: number;
  number: string;
  expiresAt: number;
  quantity: number;
  /** Of one unit. */
  cost?: Kobo;
  /** The units are on hand already, and are only being given their batch. */
  alreadyCounted?: boolean;
}

/** Answers with the batch's id. More of a batch that the product has had joins it. */
export function receiveBatch(delivery: Delivery, by: CountedBy): number {
  const { stockItemId, quantity, cost, alreadyCounted } = delivery;
  const reason = alreadyCounted ? "rebatched" : "received";

  return transaction(() => {
    const { id: batchId, number } = batchFor(delivery);
    if (wasSentTwice({ stockItemId, batchId }, reason, quantity, by)) return batchId;

    const movement = { stockItemId, reason, actorId: by.actorId } as const;
    if (alreadyCounted) {
      requireUnbatched(stockItemId, quantity);
      moveStock({ ...movement, batchId: null, change: -quantity });
      moveStock({ ...movement, batchId, change: quantity });
      auditBatch(batchId, `given to ${quantity} on hand`, by.actorId);
    } else {
      moveByHand({ ...movement, batchId, change: quantity }, `batch ${number}`);
    }

    if (cost !== undefined) averageCost(stockItemId, batchId, quantity, cost);
    return batchId;
  });
}

/** Units of the batch that were there before keep their worth. */
function averageCost(stockItemId: number, batchId: number, quantity: number, cost: Kobo): void {
  const where = and(eq(batchCounts.stockItemId, stockItemId), eq(batchCounts.batchId, batchId));
  const count = existing(db.select().from(batchCounts).where(where).get(), "Batch");
  const worth = (count.onHand - quantity) * (count.cost ?? cost) + quantity * cost;
  db.update(batchCounts)
    .set({ cost: Math.round(worth / count.onHand) })
    .where(where)
    .run();
}

function requireUnbatched(stockItemId: number, wanted: number): void {
  const { quantity } = stockByBatch(stockItemId).unbatched;
  if (quantity >= wanted) return;
  throw new Refusal(`The count has only ${quantity} without a batch`, { field: "quantity" });
}

function batchNumbered(productId: number, number: string) {
  const where = and(eq(batches.number, number), eq(batches.productId, productId));
  return db.select().from(batches).where(where).get();
}

function batchFor({ productId, expiresAt, alreadyCounted, ...delivery }: Delivery) {
  // On a delivery this is far likelier a slip. Old stock that is found expired must be recorded.
  if (expiresAt <= now() && !alreadyCounted) {
    throw new Refusal(`${bestBefore(expiresAt)} has passed`, { field: "expiresAt" });
  }

  const number = tidyBatchNumber(delivery.number);
  const known = batchNumbered(productId, number);
  if (!known) return db.insert(batches).values({ productId, number, expiresAt }).returning().get();

  if (known.recalledAt !== null && !alreadyCounted) {
    throw new Refusal(`Batch ${number} has been recalled`, { field: "number" });
  }
  if (known.expiresAt !== expiresAt) {
    const message = `Batch ${number} is recorded as best before ${bestBefore(known.expiresAt)}`;
    throw new Refusal(message, { field: "expiresAt" });
  }
  return known;
}

export function correctExpiry(batchId: number, expiresAt: number, actorId: number): void {
  transaction(() => {
    const was = batchRow(batchId).expiresAt;
    if (was === expiresAt) return;
    changeBatch(batchId, { expiresAt });
    auditBatch(batchId, `best before ${bestBefore(was)} → ${bestBefore(expiresAt)}`, actorId);
  });
}

/** Orders and slips show the batch, not a copy of its number, so they are corrected too. */
export function correctNumber(batchId: number, typed: string, actorId: number): void {
  transaction(() => {
    const { number: was, productId } = batchRow(batchId);
    const number = tidyBatchNumber(typed);
    if (number === was) return;
    if (batchNumbered(productId, number)) {
      throw new Refusal(`This product already has a batch ${number}`, { field: "number" });
    }
    changeBatch(batchId, { number });
    auditBatch(batchId, `number ${was} → ${number}`, actorId);
  });
}
