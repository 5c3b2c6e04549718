import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Address } from "~/lib/buying/address";
import type { PastLine } from "~/lib/customers/customer";
import { flag, rowId } from "./columns";
import { customers } from "./customers";
import { orderLines } from "./orders";

/** The lines that customers have kept, so that "who bought this?" reads no order. Triggers write it. */
export const purchases = sqliteTable(
  "purchases",
  {
    lineId: integer()
      .primaryKey()
      .references(() => orderLines.id, { onDelete: "cascade" }),
    productId: integer().notNull(),
    customerId: integer().notNull(),
  },
  (table) => [index("purchases_by_product").on(table.productId, table.customerId)],
);

/** Orders imported from another shop. They are history: no stock, books or mail knows of them. */
export const pastOrders = sqliteTable(
  "past_orders",
  {
    id: rowId(),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: "cascade" }),
    /** Its number there. Two shops may have used one number, so the day is part of its identity. */
    number: text().notNull(),
    /** The midnight that began its day. */
    placedAt: integer().notNull(),
    isCancelled: flag(),
    total: integer().notNull(),
    /** What was paid and not refunded. */
    spend: integer().notNull(),
    /** Its items' names, SKUs and brands in plain letters, each word after a space. */
    words: text().notNull(),
    lines: text({ mode: "json" }).$type<PastLine[]>().notNull(),
    address: text({ mode: "json" }).$type<Address>(),
  },
  (table) => [
    uniqueIndex("past_orders_once").on(table.number, table.placedAt),
    index("past_orders_by_customer").on(table.customerId, table.placedAt, table.isCancelled),
    index("past_orders_words").on(table.isCancelled, table.customerId, table.words),
  ],
);

/** When the buyer of a line was told that it is running out: by email, and by a person. */
export const refillReminders = sqliteTable("refill_reminders", {
  lineId: integer()
    .primaryKey()
    .references(() => orderLines.id, { onDelete: "cascade" }),
  remindedAt: integer(),
  messagedAt: integer(),
});
