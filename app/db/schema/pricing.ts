import { sql } from "drizzle-orm";
import { check, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";

export const discounts = sqliteTable(
  "discounts",
  {
    id: rowId(),
    /** Upper case. The automatic discount has none. */
    code: text().unique(),
    percent: real(),
    amount: integer(),
    /** A code needs at least this subtotal; the automatic discount needs more than it. */
    minimum: integer().notNull().default(0),
    startsAt: integer(),
    endsAt: integer(),
    totalLimit: integer(),
    customerLimit: integer(),
    active: flag(),
    createdAt: createdAt(),
  },
  (table) => [
    wholeNumbers("discounts_whole", [
      table.amount,
      table.minimum,
      table.totalLimit,
      table.customerLimit,
    ]),
    check("discounts_one_kind", sql`(${table.percent} IS NULL) <> (${table.amount} IS NULL)`),
    check("discounts_percent", sql`${table.percent} BETWEEN 0 AND 100`),
  ],
);

export const zones = sqliteTable(
  "zones",
  {
    id: rowId(),
    name: text().notNull(),
    states: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** Towns or districts within the states. None means all of them. */
    areas: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    fee: integer().notNull().default(0),
    freeAbove: integer(),
    days: integer().notNull(),
    /** The buyer collects, so the zone is chosen rather than matched to an address. */
    pickup: flag(),
    isDefault: flag(),
  },
  (table) => [
    uniqueIndex("zones_one_default")
      .on(table.isDefault)
      .where(sql`${table.isDefault}`),
    wholeNumbers("zones_whole", [table.fee, table.freeAbove, table.days]),
  ],
);
