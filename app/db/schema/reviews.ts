import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { products } from "./catalogue";
import { createdAt, flag, rowId } from "./columns";
import { users } from "./users";

export const reviews = sqliteTable(
  "reviews",
  {
    id: rowId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    /** Null once the account is closed. */
    userId: integer().references(() => users.id),
    author: text().notNull(),
    rating: integer().notNull(),
    body: text().notNull().default(""),
    skinColour: text(),
    reply: text().notNull().default(""),
    hidden: flag(),
    createdAt: createdAt(),
  },
  (table) => [
    unique("reviews_one_per_buyer").on(table.userId, table.productId),
    index("reviews_by_product").on(table.productId, table.hidden, table.skinColour, table.rating),
    check("reviews_rating", sql`${table.rating} IN (1, 2, 3, 4, 5)`),
  ],
);
