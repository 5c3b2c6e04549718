import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
} from "drizzle-orm/sqlite-core";
import type { Address } from "~/lib/buying/address";
import type { ContactKind } from "~/lib/customers/contacts";
import { createdAt, flag, rowId, tally } from "./columns";
import { users } from "./users";

/** Only triggers write these, from the customer's orders, past orders and store credit. */
const figures = {
  /** Cancelled ones are left out. */
  orderCount: tally(),
  /** What they have paid for what they kept. */
  spend: tally(),
  owing: tally(),
  lastOrderAt: integer(),
  refusedParcels: tally(),
  storeCredit: tally(),
};

/** One record for each person who orders, with or without a login. */
export const customers = sqliteTable(
  "customers",
  {
    id: rowId(),
    /** Empty until an order gives one. */
    name: text().notNull(),
    /** The name as `plainLetters` spells it, for searches. */
    plainName: text().notNull(),
    note: text().notNull().default(""),
    tags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** When they agreed to news and offers. */
    consentAt: integer(),
    /** They have since said no, which an imported file cannot overrule. */
    hasOptedOut: flag(),
    /** Staff or an imported file gave its details, so it does not rest on orders alone. */
    isEntered: flag(),
    /** From imported files. The rest are on their orders. */
    addresses: text({ mode: "json" }).$type<Address[]>().notNull().default([]),
    /** A reseller's standing discount, and how long after an order they may pay for it. */
    discountPercent: real(),
    daysToPay: integer(),
    /** The login that staff have joined to this record. No other gets its terms or its credit. */
    userId: integer()
      .unique()
      .references(() => users.id),
    ...figures,
    createdAt: createdAt(),
  },
  (table) => [
    index("customers_by_last_order").on(table.lastOrderAt),
    check("customers_credit", sql`${table.storeCredit} >= 0`),
  ],
);

/** Phones, emails and Instagram handles. Two people can share one, as a household shares a phone. */
export const contacts = sqliteTable(
  "contacts",
  {
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: "cascade" }),
    kind: text().$type<ContactKind>().notNull(),
    /** A phone in international form. The others in lower case, a handle without its @. */
    value: text().notNull(),
    /** Someone typed it on the website beside a contact of this record, so it may not be theirs. */
    isUnchecked: flag(),
  },
  (table) => [
    primaryKey({ columns: [table.customerId, table.kind, table.value] }),
    index("contacts_by_value").on(table.value),
  ],
);
