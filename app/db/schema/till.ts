import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, rowId, wholeNumbers } from "./columns";
import { users } from "./users";

/** Each time that someone counted the cash. A recount is another row. */
export const tillCounts = sqliteTable(
  "till_counts",
  {
    id: rowId(),
    /** The midnight in Lagos that began the day. */
    day: integer().notNull(),
    counted: integer().notNull(),
    /** What the till held before the day's first sale. */
    float: integer().notNull(),
    /** What was counted, less the float and the cash taken by then. Below zero, cash is missing. */
    difference: integer().notNull(),
    note: text().notNull().default(""),
    actorId: integer()
      .notNull()
      .references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [
    index("till_counts_by_day").on(table.day),
    wholeNumbers("till_counts_whole", [table.counted, table.float]),
  ],
);
