import { expect, test } from "vitest";
import { addToCart, setCartQuantity } from "~/domain/cart/changes";
import { mergeGuestCart } from "~/domain/cart/merge";
import { viewCart } from "~/domain/cart/view";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { chooseVariant } from "~/domain/catalogue/priced-variants";
import { findOrder } from "~/domain/orders/view";
import { moveStock } from "~/domain/stock/ledger";
import { updateProduct } from "../../support/catalogue";
import { aProduct, aUser, checkOut, naira, putInCart } from "../../support/factories";
import { withShop } from "../../support/shop";

withShop();

const guest = { guestId: "guest_1" };
const contents = (shopper) =>
  viewCart(shopper).lines.map((line) => `${line.name}×${line.quantity}`);

test("adding a line again raises its quantity", () => {
  const { variantId } = aProduct({ name: "A" });
  addToCart(guest, { variantId, quantity: 1 });
  addToCart(guest, { variantId, quantity: 2 });
  expect(contents(guest)).toEqual(["A×3"]);
});

test("a product with no stock is refused", () => {
  const { variantId } = aProduct({ stock: 0 });
  expect(() => addToCart(guest, { variantId, quantity: 1 })).toThrow("Out of stock");
});

test("sizes that share one count are added up", () => {
  const { variantIds } = aProduct({ stock: 5, sizes: ["S", "L"] });
  addToCart(guest, { variantId: variantIds[0], quantity: 3 });
  expect(() => addToCart(guest, { variantId: variantIds[1], quantity: 3 })).toThrow(
    "Exceeds available inventory",
  );
  expect(viewCart(guest).itemCount).toBe(3);
});

test("a quantity can be lowered even when the stock has fallen below it", () => {
  const { variantId, stockItemId } = aProduct({ stock: 5 });
  addToCart(guest, { variantId, quantity: 5 });
  moveStock({ stockItemId, change: -4, reason: "damaged" });
  setCartQuantity(guest, { variantId, quantity: 4 });
  expect(viewCart(guest).itemCount).toBe(4);
});

test("size and skin colour must both be chosen", () => {
  const options = [
    { name: "Size", values: ["50 ml"] },
    { name: "Skin colour", values: ["fair", "dark"] },
  ];
  const { id, variantIds } = aProduct({ options });
  const choose = (choice) => chooseVariant(id, (name) => choice[name]);

  expect(() => choose({ Size: "50 ml" })).toThrow(
    "Please select a size and color before adding to cart",
  );
  expect(() => choose({ Size: "1 l", "Skin colour": "dark" })).toThrow(
    "does not come in that choice",
  );
  expect(choose({ Size: "50 ml", "Skin colour": "Dark" })).toBe(variantIds[1]);
});

test("a cart shows today's price", () => {
  const { id, variantId } = aProduct({ price: naira(5000) });
  addToCart(guest, { variantId, quantity: 2 });
  updateProduct(id, { salePrice: naira(4000) });
  expect(viewCart(guest).subtotal).toBe(naira(8000));
});

test("merging adds the carts together, once", () => {
  const [a, b, customer] = [aProduct({ name: "A" }), aProduct({ name: "B" }), aUser()];
  putInCart(customer, a);
  putInCart(customer, b);
  addToCart(guest, { variantId: a.variantId, quantity: 3 });

  for (let time = 0; time < 2; time += 1) {
    expect(mergeGuestCart(guest.guestId, customer.id)).toEqual([]);
    expect(contents({ userId: customer.id })).toEqual(["A×4", "B×1"]);
  }
});

test("merging stops at the stock, and says for what", () => {
  const [a, customer] = [aProduct({ name: "A", stock: 1 }), aUser()];
  putInCart(customer, a);
  addToCart(guest, { variantId: a.variantId, quantity: 1 });

  expect(mergeGuestCart(guest.guestId, customer.id)).toEqual(["A"]);
  expect(contents({ userId: customer.id })).toEqual(["A×1"]);
});

test("a deleted product leaves the cart with a notice, and the rest can be bought", () => {
  const [a, b, customer] = [aProduct({ name: "A" }), aProduct({ name: "B" }), aUser()];
  putInCart(customer, a);
  putInCart(customer, b);
  archiveProduct(a.id);

  expect(viewCart({ userId: customer.id })).toMatchObject({ withdrawn: ["A"], itemCount: 1 });
  expect(findOrder(checkOut(customer)).lines.map((line) => line.name)).toEqual(["B"]);
});
