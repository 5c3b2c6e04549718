import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Channel } from "~/lib/orders/order";
import type { ReportedMethod } from "~/lib/reports/figures";

// What reports read. Only `recalculate` writes these tables. Their migration makes them WITHOUT
// ROWID, so that each is stored in the order in which it is added up.

/** The midnight in Lagos that began the day on which the order was placed. */
const day = () => integer().notNull();

const figures = () => ({
  units: integer().notNull(),
  sales: integer().notNull(),
  discounts: integer().notNull(),
  refunds: integer().notNull(),
  vat: integer().notNull(),
  cost: integer().notNull(),
  uncosted: integer().notNull(),
});

const orderFigures = () => ({
  day: day(),
  method: text().$type<ReportedMethod>().notNull(),
  channel: text().$type<Channel>().notNull(),
  ...figures(),
  orders: integer().notNull(),
  delivery: integer().notNull(),
  fees: integer().notNull(),
  owing: integer().notNull(),
});

/** What each order now adds to `daySales`, so that it can be taken out again. */
export const orderSales = sqliteTable("order_sales", {
  orderId: text().primaryKey(),
  ...orderFigures(),
  /** The order's source and its discount's label, or nothing. */
  source: text().notNull().default(""),
  code: text().notNull().default(""),
});

export const daySales = sqliteTable("day_sales", orderFigures(), (table) => [
  primaryKey({ columns: [table.day, table.method, table.channel] }),
]);

export const lineSales = sqliteTable(
  "line_sales",
  { productId: integer().notNull(), day: day(), lineId: integer().notNull(), ...figures() },
  (table) => [
    primaryKey({ columns: [table.productId, table.day, table.lineId] }),
    index("line_sales_by_line").on(table.lineId),
  ],
);
