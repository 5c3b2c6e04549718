import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { StoredRepricing } from "../../lib/catalogue/repricing";
import { products, variants } from "./catalogue";
import { createdAt, rowId, wholeNumbers } from "./columns";

/** A product can have several sales. Where they overlap, the lowest price is charged. */
export const sales = sqliteTable(
  "sales",
  {
    id: rowId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    /** Null leaves that end open. */
    startsAt: integer(),
    endsAt: integer(),
  },
  (table) => [
    index("sales_by_product").on(table.productId),
    index("sales_by_start").on(table.startsAt),
    index("sales_by_end").on(table.endsAt),
  ],
);

export const salePrices = sqliteTable(
  "sale_prices",
  {
    saleId: integer()
      .notNull()
      .references(() => sales.id, { onDelete: "cascade" }),
    /** Null for the variants that share the product's price. */
    variantId: integer().references(() => variants.id),
    price: integer().notNull(),
  },
  (table) => [
    index("sale_prices_by_sale").on(table.saleId, table.variantId),
    wholeNumbers("sale_prices_whole", [table.price]),
  ],
);

/** Price history. */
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
  /** For a sale: when it ends, and leaves nothing to undo. */
  endsAt: integer(),
  changes: text({ mode: "json" }).$type<StoredRepricing[]>().notNull(),
});
