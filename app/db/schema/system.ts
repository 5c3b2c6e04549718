import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { MailTopic } from "~/lib/mail";
import { createdAt, rowId } from "./columns";

/** What the owner has set, one row for each section of `Settings`. */
export const settings = sqliteTable("settings", {
  section: text().primaryKey(),
  value: text({ mode: "json" }).$type<object>().notNull(),
});

/** What an installation knows about itself: its mode and its generated secrets. */
export const installation = sqliteTable("installation", {
  name: text().primaryKey(),
  value: text().notNull(),
});

/** Work still to do. A finished job is deleted. */
export const jobs = sqliteTable(
  "jobs",
  {
    id: rowId(),
    kind: text().notNull(),
    payload: text({ mode: "json" }).notNull(),
    /** Jobs with the same key are one job. */
    key: text().unique(),
    /** Moved on while a job runs, which is its lease: after a crash it comes due again. */
    runAt: integer().notNull(),
    attempts: integer().notNull().default(0),
    lastError: text(),
    createdAt: createdAt(),
    failedAt: integer(),
  },
  (table) => [index("jobs_due").on(table.failedAt, table.kind, table.runAt)],
);

export const outbox = sqliteTable("outbox", {
  id: rowId(),
  recipient: text().notNull(),
  topic: text("letter", { mode: "json" }).$type<MailTopic>().notNull(),
  createdAt: createdAt(),
  sentAt: integer(),
  lastError: text(),
});

/** One row, moved on by triggers with each edit of something that visitors see. */
export const storefront = sqliteTable("storefront", { version: integer().notNull() });

/** Triggers give a product the next version whenever its stock, holds or units sold change. */
export const stockChanges = sqliteTable("stock_changes", {
  version: integer().primaryKey(),
  productId: integer().notNull().unique(),
});
