import { sql } from "drizzle-orm";
import { check, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { MovementReason } from "../../lib/stock/movements";
import { createdAt, rowId, wholeNumbers } from "./columns";
import { users } from "./users";

export const stockItems = sqliteTable(
  "stock_items",
  {
    id: rowId(),
    /** The sum of the item's movements, kept by a trigger. */
    onHand: integer().notNull().default(0),
  },
  (table) => [wholeNumbers("stock_never_negative", [table.onHand])],
);

/** The stock ledger. Triggers refuse to change or delete a row. */
export const stockMovements = sqliteTable(
  "stock_movements",
  {
    id: rowId(),
    stockItemId: integer()
      .notNull()
      .references(() => stockItems.id),
    change: integer().notNull(),
    reason: text().$type<MovementReason>().notNull(),
    batchId: integer(),
    note: text().notNull().default(""),
    orderId: text(),
    orderLineId: integer(),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [
    index("stock_movements_by_item").on(table.stockItemId),
    index("stock_movements_by_order").on(table.orderId),
    index("stock_movements_by_batch")
      .on(table.batchId)
      .where(sql`batch_id IS NOT NULL`),
    check(
      "stock_movements_whole",
      sql`typeof(${table.change}) = 'integer' AND ${table.change} <> 0`,
    ),
  ],
);

/** Stock set aside for a checkout. A hold lapses by the clock, so nothing has to release it. */
export const stockHolds = sqliteTable(
  "stock_holds",
  {
    orderId: text().notNull(),
    stockItemId: integer()
      .notNull()
      .references(() => stockItems.id),
    /** Stands for the buyer, whose own hold never counts against them. */
    cartId: integer().notNull(),
    quantity: integer().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.stockItemId] }),
    index("stock_holds_by_item").on(table.stockItemId, table.expiresAt),
    index("stock_holds_by_cart").on(table.cartId),
    wholeNumbers("stock_holds_whole", [table.quantity], 1),
  ],
);

/** What was found on the shelf, until the owner approves or discards it. */
export const countedStock = sqliteTable(
  "counted_stock",
  {
    stockItemId: integer()
      .primaryKey()
      .references(() => stockItems.id),
    quantity: integer().notNull(),
    /** The count is true as of this point in the stock ledger. */
    ledgerMark: integer().notNull(),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [wholeNumbers("counted_stock_whole", [table.quantity])],
);
