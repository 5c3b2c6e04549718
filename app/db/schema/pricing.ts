import { sql } from "drizzle-orm";
import { check, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Scope } from "~/lib/buying/promotions";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";

export const discounts = sqliteTable(
  "discounts",
  {
    id: rowId(),
    /** Upper case. An automatic rule has a name instead, and the automatic discount has neither. */
    code: text().unique(),
    name: text(),
    /** `Promotion` says what these five mean. */
    percent: real(),
    amount: integer(),
    buyCount: integer(),
    freeDelivery: flag(),
    scope: text({ mode: "json" }).$type<Scope>(),
    firstOrderOnly: flag(),
    /** What its items must come to. The automatic discount needs more than this. */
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
    check(
      "discounts_one_kind",
      sql`(percent IS NOT NULL) + (amount IS NOT NULL) + (buy_count IS NOT NULL)
        BETWEEN 1 - free_delivery AND 1`,
    ),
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
