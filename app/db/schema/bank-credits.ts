import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { NonSale } from "~/lib/payments/statement";
import { flag, rowId, wholeNumbers } from "./columns";
import { payments } from "./payments";

/** What a row of a statement is known by, when another statement shows it again. */
const identity = () => ({
  /** The midnight that begins its day, and the minutes since then if the bank gives them. */
  day: integer().notNull(),
  minute: integer(),
  amount: integer().notNull(),
  /** A hash of its words, which outlasts their erasure. */
  fingerprint: text().notNull(),
});

/** Money in, from the bank statements that were uploaded. Each pays for one order at most. */
export const bankCredits = sqliteTable(
  "bank_credits",
  {
    id: rowId(),
    ...identity(),
    sender: text().notNull(),
    narration: text().notNull(),
    /** Null where the bank's is missing, or too short to tell one credit from another. */
    reference: text(),
    looksLike: text().$type<NonSale>(),
    /** An earlier statement may have shown it in other words. */
    mayRepeat: flag(),
    /** It failed, or the bank took it back. */
    isReversed: flag(),
    isSetAside: flag(),
    paymentId: integer()
      .unique()
      .references(() => payments.id),
    /** Its payment was confirmed by hand, and not from the statement. */
    wasByHand: flag(),
    /** The order that it was last taken off, for which it is no longer a sure match. */
    undoneOrderId: text(),
  },
  (table) => [
    index("bank_credits_by_day").on(table.day, table.amount),
    index("bank_credits_by_amount").on(table.amount, table.day),
    index("bank_credits_reversed")
      .on(table.paymentId)
      .where(sql`is_reversed = 1`),
    wholeNumbers("bank_credits_whole", [table.amount], 1),
  ],
);

/** That the bank took a credit back, so that it counts once. None of the row's words are kept. */
export const bankReversals = sqliteTable(
  "bank_reversals",
  {
    id: rowId(),
    ...identity(),
    /** Null while it is not known which credit it took back. */
    creditId: integer()
      .unique()
      .references(() => bankCredits.id, { onDelete: "cascade" }),
    /** The owner has looked into whose it was. */
    isSeen: flag(),
  },
  (table) => [index("bank_reversals_by_amount").on(table.amount, table.day)],
);
