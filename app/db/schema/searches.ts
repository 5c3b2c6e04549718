import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What shoppers searched for in vain. It says nothing of who they were. */
export const missedSearches = sqliteTable("missed_searches", {
  search: text().primaryKey(),
  times: integer().notNull(),
  lastAt: integer().notNull(),
});
