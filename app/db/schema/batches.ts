import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { products } from "./catalogue";
import { createdAt, rowId, wholeNumbers } from "./columns";
import { stockItems } from "./stock";

/** One making of a product. Two makers may print the same number, so it is unique only there. */
export const batches = sqliteTable(
  "batches",
  {
    id: rowId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    number: text().notNull(),
    /** The midnight in Lagos that ends its last good day. */
    expiresAt: integer().notNull(),
    recalledAt: integer(),
    /** What its buyers were last told by email, and when. */
    notice: text().notNull().default(""),
    noticeSentAt: integer(),
    createdAt: createdAt(),
  },
  (table) => [
    unique("batches_one_per_number").on(table.number, table.productId),
    index("batches_by_expiry").on(table.expiresAt),
    index("batches_by_recall").on(table.recalledAt),
  ],
);

/** The part of a stock item's count that belongs to a batch. The rest has no batch. */
export const batchCounts = sqliteTable(
  "batch_counts",
  {
    stockItemId: integer()
      .notNull()
      .references(() => stockItems.id),
    batchId: integer()
      .notNull()
      .references(() => batches.id),
    /** The sum of the item's movements in this batch, kept by a trigger. */
    onHand: integer().notNull().default(0),
    /** Of one unit. */
    cost: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.stockItemId, table.batchId] }),
    index("batch_counts_by_batch").on(table.batchId),
    wholeNumbers("batch_counts_whole", [table.onHand, table.cost]),
  ],
);
