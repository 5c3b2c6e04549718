import { and, desc, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { products, wishlistItems } from "~/db/schema";
import type { ProductCard } from "~/lib/catalogue/products";
import { existing, Refusal } from "~/lib/refusal";
import type { CartOwner } from "~/lib/users";
import { cardsOf, isPublished } from "../catalogue/listing/cards";
import { pricedVariant, publishedVariants } from "../catalogue/priced-variants";
import { findCartId, touchCart, type LineInput } from "./carts";
import { addToCart } from "./changes";

const MOST_WISHES = 200;

const wishesOf = prepared(() =>
  db
    .select({ id: products.id })
    .from(wishlistItems)
    .innerJoin(products, eq(products.id, wishlistItems.productId))
    .where(and(eq(wishlistItems.cartId, sql.placeholder("cartId")), isPublished))
    .orderBy(desc(wishlistItems.id))
    .prepare(),
);

export function wishedIds(cartOwner: CartOwner | null): number[] {
  const cartId = findCartId(cartOwner);
  return cartId === undefined
    ? []
    : wishesOf()
        .all({ cartId })
        .map(({ id }) => id);
}

/** The saved products that are still sold, the latest first. */
export function listWishlist(cartOwner: CartOwner | null): ProductCard[] {
  return cardsOf(wishedIds(cartOwner).map((id) => ({ id })));
}

export function addToWishlist(cartOwner: CartOwner, productId: number): void {
  transaction(() => {
    existing(publishedVariants(productId)[0], "Product");
    const wished = wishedIds(cartOwner);
    if (wished.includes(productId)) return;
    if (wished.length >= MOST_WISHES) {
      throw new Refusal(`A wishlist holds ${MOST_WISHES} products. Remove one to save another.`);
    }
    db.insert(wishlistItems)
      .values({ cartId: touchCart(cartOwner), productId })
      .run();
  });
}

export function removeFromWishlist(cartOwner: CartOwner, productId: number): void {
  const cartId = findCartId(cartOwner);
  if (cartId === undefined) return;
  db.delete(wishlistItems)
    .where(and(eq(wishlistItems.cartId, cartId), eq(wishlistItems.productId, productId)))
    .run();
}

/** The product stays on the wishlist if the cart cannot take it. */
export function moveToCart(cartOwner: CartOwner, item: LineInput): void {
  transaction(() => {
    addToCart(cartOwner, item);
    removeFromWishlist(cartOwner, pricedVariant(item.variantId).productId);
  });
}
