import { sql } from "drizzle-orm";
import { index, integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Grant } from "~/lib/permissions";
import type { Role } from "~/lib/users";
import { createdAt, flag, rowId } from "./columns";

export const users = sqliteTable(
  "users",
  {
    id: rowId(),
    name: text().notNull(),
    /** Lower case, so that one address is one account. */
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    role: text().$type<Role>().notNull().default("customer"),
    /** What the owner lets this member of staff do besides what all staff may. */
    grants: text({ mode: "json" }).$type<Grant[]>().notNull().default([]),
    /** The most that they may take off an order, as a percentage, if they may give discounts. */
    discountLimit: real().notNull().default(100),
    /** A member of staff who is mailed about each new order, as the admins are. */
    getsOrderMail: flag(),
    /** Shared with an authenticator app. It guards logins once a first code has been accepted. */
    twoStepSecret: text(),
    /** The 30-second period of the last code accepted, so that no code works twice. */
    twoStepPeriod: integer(),
    /** A hash of the network address that registered it, kept for a day. */
    network: text(),
    createdAt: createdAt(),
    deletedAt: integer(),
  },
  (table) => [
    index("users_by_role").on(table.role),
    index("users_by_network")
      .on(table.network, table.createdAt)
      .where(sql`network IS NOT NULL`),
  ],
);

/** Browser sessions, API tokens and reset links. Only a hash is kept, so a backup lets no one in. */
export const tokens = sqliteTable(
  "tokens",
  {
    hash: text().primaryKey(),
    kind: text({ enum: ["session", "api", "reset", "two-step"] }).notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    expiresAt: integer().notNull(),
  },
  (table) => [index("tokens_by_user").on(table.userId)],
);

export const subscribers = sqliteTable("subscribers", {
  id: rowId(),
  email: text().notNull().unique(),
  unsubscribeToken: text().notNull().unique(),
  /** When consent was given. */
  createdAt: createdAt(),
});

/** How often something has lately been tried, for one email or from one network address. */
export const throttles = sqliteTable(
  "throttles",
  {
    key: text().primaryKey(),
    tries: integer().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index("throttles_by_expiry").on(table.expiresAt)],
);
