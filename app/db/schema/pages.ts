import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { rowId } from "./columns";

/** What the owner writes about her shop, such as About or FAQ. */
export const pages = sqliteTable("pages", {
  id: rowId(),
  slug: text().notNull().unique(),
  title: text().notNull(),
  draft: integer({ mode: "boolean" }).notNull().default(false),
  /** Markdown. */
  body: text().notNull(),
});
