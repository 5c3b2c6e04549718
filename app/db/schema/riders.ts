import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { flag, rowId } from "./columns";

/** Whoever carries parcels and collects cash: a person, or a dispatch company. */
export const riders = sqliteTable("riders", {
  id: rowId(),
  name: text().notNull(),
  phone: text(),
  retired: flag(),
});
