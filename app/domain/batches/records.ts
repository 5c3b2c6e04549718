import { and, count, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { batchCounts, batches, products } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { existing } from "~/lib/refusal";
import type { Batch } from "~/lib/stock/batches";
import { audit } from "../audit-log";
import { batchState } from "../stock/sellable";

export type BatchRow = typeof batches.$inferSelect;

/** Case and spaces do not tell batches apart. */
export function tidyBatchNumber(typed: string): string {
  return typed.toUpperCase().replace(/\s+/g, "");
}

export function batchRow(id: number): BatchRow {
  return existing(db.select().from(batches).where(eq(batches.id, id)).get(), "Batch");
}

export function changeBatch(id: number, changes: Partial<BatchRow>): void {
  db.update(batches).set(changes).where(eq(batches.id, id)).run();
}

/** The counts that have some of a batch on hand. */
export function countsOf(batchId: number) {
  const where = and(eq(batchCounts.batchId, batchId), sql`${batchCounts.onHand} > 0`);
  return db.select().from(batchCounts).where(where).all();
}

/** Variants that share a count may differ, and then the lowest figure stands for them. */
const lowest = (figure: SQL) => sql`(
  SELECT min(${figure}) FROM variants WHERE variants.stock_item_id = batch_counts.stock_item_id
)`;
const unitCost = sql`coalesce(batch_counts.cost, ${lowest(sql`variants.cost`)})`;
const unitPrice = lowest(sql`coalesce(variants.price, products.price)`);

/** Over batch counts joined to their products. */
export const worth = {
  units: sql<number>`total(batch_counts.on_hand)`,
  atCost: sql<number>`total(batch_counts.on_hand * ${unitCost})`,
  atPrice: sql<number>`total(batch_counts.on_hand * ${unitPrice})`,
};

/** Earliest expiry first. */
function batchesWhere(condition: SQL | undefined) {
  const { id, number, productId, expiresAt } = batches;
  const named = { id, number, productId, productName: products.name };
  return db
    .select({ ...named, expiresAt, state: batchState, ...worth })
    .from(batches)
    .innerJoin(products, eq(products.id, productId))
    .innerJoin(batchCounts, eq(batchCounts.batchId, id))
    .where(condition)
    .groupBy(id)
    .orderBy(expiresAt, id);
}

export function pageOfBatches(condition: SQL | undefined, paging: Paging): Page<Batch> {
  const found = batchesWhere(condition).as("found");
  const total = db.select({ total: count() }).from(found).get()?.total ?? 0;
  return paginate(total, paging, (limit, offset) =>
    batchesWhere(condition).limit(limit).offset(offset).all(),
  );
}

/** It carries costs. */
export function findBatch(id: number): Batch | undefined {
  return batchesWhere(eq(batches.id, id)).get();
}

export function getBatch(id: number): Batch {
  return existing(findBatch(id), "Batch");
}

/** Every batch that a count has had, with what it has of each now. */
export function batchesOfItem(stockItemId: number): Batch[] {
  return batchesWhere(eq(batchCounts.stockItemId, stockItemId)).all();
}

/** Batches with these characters in their number, sold out or not. With none, the recalled ones. */
export function searchBatches(typed: string, paging: Paging): Page<Batch> {
  const number = tidyBatchNumber(typed);
  const condition = number
    ? sql`instr(${batches.number}, ${number})`
    : isNotNull(batches.recalledAt);
  return pageOfBatches(condition, paging);
}

export function auditBatch(batchId: number, what: string, actorId: ActorId): void {
  const { productName, number } = getBatch(batchId);
  const message = `${productName}, batch ${number}: ${what}`;
  audit({ topic: "stock", message, path: `/admin/batches/${batchId}`, actorId });
}
