import { expect, test } from "vitest";
import { mergeGuestCart } from "~/domain/cart/merge";
import { viewCart } from "~/domain/cart/view";
import {
  addToWishlist,
  listWishlist,
  moveToCart,
  removeFromWishlist,
  wishedIds,
} from "~/domain/cart/wishlist";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { aProduct, aUser } from "../../support/factories";
import { withShop } from "../../support/shop";

withShop();

const guest = { guestId: "guest_one" };

test("a wishlist holds each product once, the latest first, and only its owner's", () => {
  const [first, second] = [aProduct(), aProduct()];
  for (const { id } of [first, second, first]) addToWishlist(guest, id);
  removeFromWishlist({ guestId: "guest_two" }, first.id);
  expect(listWishlist(guest).map(({ id }) => id)).toEqual([second.id, first.id]);

  removeFromWishlist(guest, first.id);
  expect(wishedIds(guest)).toEqual([second.id]);
});

test("a product that is not sold cannot be wished for, and leaves the list", () => {
  const { id } = aProduct();
  addToWishlist(guest, id);
  archiveProduct(id);

  expect(listWishlist(guest)).toEqual([]);
  expect(() => addToWishlist(guest, aProduct({ draft: true }).id)).toThrow("Product not found");
});

test("moving to the cart takes a product off the list, unless the cart refuses it", () => {
  const [stocked, soldOut] = [aProduct(), aProduct({ stock: 0 })];
  for (const { id } of [stocked, soldOut]) addToWishlist(guest, id);

  moveToCart(guest, { variantId: stocked.variantId, quantity: 1 });
  expect(() => moveToCart(guest, { variantId: soldOut.variantId, quantity: 1 })).toThrow(
    "Out of stock",
  );
  expect(wishedIds(guest)).toEqual([soldOut.id]);
  expect(viewCart(guest).itemCount).toBe(1);
});

test("a guest's wishes join the account's at login", () => {
  const [both, own] = [aProduct(), aProduct()];
  const user = { userId: aUser().id };
  addToWishlist(user, both.id);
  for (const { id } of [both, own]) addToWishlist(guest, id);

  mergeGuestCart(guest.guestId, user.userId);
  expect(wishedIds(user)).toEqual([own.id, both.id]);
});
