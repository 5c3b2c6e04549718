import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";
import { orderLines, orders } from "./orders";
import { users } from "./users";

/** A credit note: something taken off an order after it was invoiced. It moves no money. */
export const credits = sqliteTable(
  "credits",
  {
    id: rowId(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    /** A sequence of its own, with no gaps. */
    number: integer().notNull().unique(),
    amount: integer().notNull(),
    /** The part of `amount` that is for no item. Below zero where an earlier note covered them. */
    extra: integer().notNull(),
    reason: text().notNull().default(""),
    /** It records goods that came back, and was not made by a refund. */
    isReturn: flag(),
    /** What an exchange added to the order's delivery fee. */
    replacementFee: integer().notNull().default(0),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
    /** It was made by mistake, and counts for nothing. */
    voidedAt: integer(),
  },
  (table) => [index("credits_by_order").on(table.orderId)],
);

export const creditLines = sqliteTable(
  "credit_lines",
  {
    creditId: integer()
      .notNull()
      .references(() => credits.id),
    orderLineId: integer()
      .notNull()
      .references(() => orderLines.id, { onDelete: "cascade" }),
    quantity: integer().notNull(),
    amount: integer().notNull(),
    /** Whether its units went back into stock. */
    restocked: flag(),
  },
  (table) => [
    primaryKey({ columns: [table.creditId, table.orderLineId] }),
    index("credit_lines_by_line").on(table.orderLineId),
    wholeNumbers("credit_lines_whole", [table.quantity, table.amount]),
  ],
);
