import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Audience, Outcome } from "~/lib/marketing/letters";
import { createdAt, flag, rowId, tally } from "./columns";
import { customers } from "./customers";
import { subscribers } from "./users";

export const letters = sqliteTable("letters", {
  id: rowId(),
  subject: text().notNull(),
  body: text().notNull(),
  productIds: text({ mode: "json" }).$type<number[]>().notNull(),
  /** A discount code, which its links apply. */
  code: text(),
  audience: text({ mode: "json" }).$type<Audience>().notNull(),
  /** Made when the form opens, so that sending it twice writes one letter. */
  formId: text().unique(),
  createdAt: createdAt(),
  startedAt: integer(),
  isStopped: flag(),
});

const letterId = () =>
  integer()
    .notNull()
    .references(() => letters.id, { onDelete: "cascade" });

/** Everyone whom a letter is to reach by email, listed as it starts. */
export const letterMails = sqliteTable(
  "letter_mails",
  {
    id: rowId(),
    letterId: letterId(),
    /** Null once they have unsubscribed, which leaves nothing here of who they were. */
    subscriberId: integer().references(() => subscribers.id, { onDelete: "set null" }),
    outcome: text().$type<Outcome>().notNull().default("waiting"),
    /** When it was last offered to the mail server. */
    triedAt: integer(),
    tries: tally(),
  },
  (table) => [
    index("letter_mails_by_letter").on(table.letterId, table.outcome, table.triedAt),
    index("letter_mails_by_subscriber").on(table.subscriberId),
    index("letter_mails_gone")
      .on(table.triedAt)
      .where(sql`outcome <> 'waiting'`),
  ],
);

/** The customers whom the owner has passed, going through a letter's list on WhatsApp. */
export const letterChats = sqliteTable(
  "letter_chats",
  {
    letterId: letterId(),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: "cascade" }),
    isSkipped: flag(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.letterId, table.customerId] }),
    index("letter_chats_by_customer").on(table.customerId),
  ],
);
