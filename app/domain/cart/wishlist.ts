import { and, desc, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { products, wishlistItems } from "~/db/schema";
import type { Shopper } from "~/lib/accounts";
import type { ProductCard } from "~/lib/catalogue/products";
import { existing, Refusal } from "~/lib/refusal";
import { offerOf } from "../catalogue/offers";
import { catchUpWithSales } from "../catalogue/sales";
import { onShelf, selectCards } from "../catalogue/shelf/cards";
import { findCartId, touchCart, type Item } from "./carts";
import { addToCart } from "./changes";

const MOST_WISHES = 200;

const wishesOf = prepared(() =>
  db
    .select({ id: products.id })
    .from(wishlistItems)
    .innerJoin(products, eq(products.id, wishlistItems.productId))
    .where(and(eq(wishlistItems.cartId, sql.placeholder("cartId")), onShelf))
    .prepare(),
);

export function wishedIds(shopper: Shopper | null): number[] {
  const cartId = findCartId(shopper);
  return cartId === undefined
    ? []
    : wishesOf()
        .all({ cartId })
        .map(({ id }) => id);
}

/** The saved products that are still sold, the latest first. */
export function listWishlist(shopper: Shopper | null): ProductCard[] {
  const cartId = findCartId(shopper);
  if (cartId === undefined) return [];
  catchUpWithSales();
  return selectCards()
    .innerJoin(wishlistItems, eq(wishlistItems.productId, products.id))
    .where(and(eq(wishlistItems.cartId, cartId), onShelf))
    .orderBy(desc(wishlistItems.id))
    .all();
}

export function addToWishlist(shopper: Shopper, productId: number): void {
  transaction(() => {
    existing(
      selectCards()
        .where(and(eq(products.id, productId), onShelf))
        .get(),
      "Product",
    );
    const wished = wishedIds(shopper);
    if (wished.includes(productId)) return;
    if (wished.length >= MOST_WISHES) {
      throw new Refusal(`A wishlist holds ${MOST_WISHES} products. Remove one to save another.`);
    }
    db.insert(wishlistItems)
      .values({ cartId: touchCart(shopper), productId })
      .run();
  });
}

export function removeFromWishlist(shopper: Shopper, productId: number): void {
  const cartId = findCartId(shopper);
  if (cartId === undefined) return;
  db.delete(wishlistItems)
    .where(and(eq(wishlistItems.cartId, cartId), eq(wishlistItems.productId, productId)))
    .run();
}

/** The product stays on the wishlist if the cart cannot take it. */
export function moveToCart(shopper: Shopper, item: Item): void {
  transaction(() => {
    addToCart(shopper, item);
    removeFromWishlist(shopper, offerOf(item.variantId).productId);
  });
}
