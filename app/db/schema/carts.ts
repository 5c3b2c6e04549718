import { sql } from "drizzle-orm";
import { check, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { CheckoutDraft } from "../../lib/buying/checkout";
import { products, variants } from "./catalogue";
import { createdAt, rowId, wholeNumbers } from "./columns";
import { users } from "./users";

/** One shopper's cart and wishlist. It holds no prices and no stock. */
export const carts = sqliteTable(
  "carts",
  {
    id: rowId(),
    userId: integer()
      .unique()
      .references(() => users.id),
    guestId: text().unique(),
    touchedAt: createdAt(),
    checkoutDraft: text({ mode: "json" }).$type<CheckoutDraft>(),
    /** A code that a link brought. It waits here until an order is placed. */
    linkCode: text(),
  },
  (table) => [
    check("carts_one_owner", sql`(${table.userId} IS NULL) <> (${table.guestId} IS NULL)`),
  ],
);

const cartId = () =>
  integer()
    .notNull()
    .references(() => carts.id, { onDelete: "cascade" });

export const cartLines = sqliteTable(
  "cart_lines",
  {
    id: rowId(),
    cartId: cartId(),
    variantId: integer()
      .notNull()
      .references(() => variants.id),
    quantity: integer().notNull(),
  },
  (table) => [
    unique("cart_lines_one_per_variant").on(table.cartId, table.variantId),
    wholeNumbers("cart_lines_whole", [table.quantity], 1),
  ],
);

export const wishlistItems = sqliteTable(
  "wishlist_items",
  {
    id: rowId(),
    cartId: cartId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
  },
  (table) => [unique("wishlist_items_one_per_product").on(table.cartId, table.productId)],
);
