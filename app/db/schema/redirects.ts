import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { rowId } from "./columns";

/** The owner's own, for addresses that have no page. */
export const redirects = sqliteTable("redirects", {
  id: rowId(),
  /** As `pathKey` writes it. */
  fromPath: text().notNull().unique(),
  toPath: text().notNull(),
});
