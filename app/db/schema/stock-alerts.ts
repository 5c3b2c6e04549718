import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { variants } from "./catalogue";
import { createdAt } from "./columns";

/** Someone waiting for a variant. The row goes when they have been told. */
export const stockAlerts = sqliteTable(
  "stock_alerts",
  {
    email: text().notNull(),
    variantId: integer()
      .notNull()
      .references(() => variants.id),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.email, table.variantId] })],
);
