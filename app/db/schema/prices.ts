import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ProductRepricing } from "../../lib/catalogue/repricing";
import { products, variants } from "./catalogue";
import { createdAt, rowId } from "./columns";

/** Price history. Triggers write it, so no way of changing a price can leave it out. */
export const priceChanges = sqliteTable(
  "price_changes",
  {
    id: rowId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    /** Null for the product's own price. */
    variantId: integer().references(() => variants.id),
    oldPrice: integer(),
    oldSalePrice: integer(),
    price: integer(),
    salePrice: integer(),
    createdAt: createdAt(),
  },
  (table) => [index("price_changes_by_product").on(table.productId)],
);

export const repricings = sqliteTable("repricings", {
  id: rowId(),
  summary: text().notNull(),
  productCount: integer().notNull(),
  createdAt: createdAt(),
  undoneAt: integer(),
  changes: text({ mode: "json" }).$type<ProductRepricing[]>().notNull(),
});
