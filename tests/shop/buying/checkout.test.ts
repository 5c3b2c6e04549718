import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { stockHolds } from "~/db/schema";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { onHand } from "~/domain/stock/ledger";
import { MINUTE } from "~/lib/clock";
import { updateProduct } from "../../support/catalogue";
import {
  aCode,
  aProduct,
  aUser,
  buy,
  checkOut,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();

function buyerWith(product, quantity = 1) {
  const customer = aUser();
  putInCart(customer, product, quantity);
  return customer;
}

test("of two buyers who each want 2 of 3, one reaches payment", () => {
  const product = aProduct({ stock: 3 });
  const [first, second] = [buyerWith(product, 2), buyerWith(product, 2)];

  checkOut(first);
  expect(() => checkOut(second)).toThrow("Exceeds available inventory");
});

test("a hold lapses by the clock, and its checkout can no longer start a payment", async () => {
  const product = aProduct({ stock: 1 });
  const orderId = checkOut(buyerWith(product));
  expect(pricedVariant(product.variantId).available).toBe(0);

  letTimePass(31 * MINUTE);
  expect(pricedVariant(product.variantId).available).toBe(1);
  await expect(startPaying(orderId)).rejects.toThrow("This checkout has expired");
});

test("the form sent twice makes one checkout and one hold", () => {
  const customer = buyerWith(aProduct());
  expect(checkOut(customer)).toBe(checkOut(customer));
  expect(db.select().from(stockHolds).all()).toHaveLength(1);
});

test("a buyer's own hold never counts against them, and a new checkout ends it", () => {
  const customer = buyerWith(aProduct({ stock: 1 }));
  checkOut(customer);
  const second = checkOut(customer, { address: { ...ADDRESS, city: "Ikeja" } });
  expect(db.select().from(stockHolds).all()).toMatchObject([{ orderId: second }]);
});

test("a price that changed since the form was shown is pointed out", () => {
  const product = aProduct({ price: naira(5000) });
  const customer = buyerWith(product);
  updateProduct(product.id, { price: naira(6000) });
  expect(() => checkOut(customer, { shownTotal: naira(5000) })).toThrow("now ₦6,000, not ₦5,000");
});

test("the automatic discount starts above its threshold, and the better discount wins", () => {
  setAutomaticDiscount({ percent: 5, minimum: naira(100_000) });
  aCode({ amount: naira(6000) });
  const product = aProduct({ price: naira(50_000), stock: 20 });
  const discountOn = (quantity, code) =>
    findOrder(checkOut(buyerWith(product, quantity), { code })).discount;

  expect(discountOn(2)).toBe(0);
  expect(discountOn(2, "glow")).toBe(naira(6000));
  expect(discountOn(3, "glow")).toBe(naira(7500));
});

test("a zero total is placed at once, and one under ₦50 is refused", () => {
  const free = aProduct({ price: 0, stock: 1 });
  expect(findOrder(checkOut(buyerWith(free)))).toMatchObject({
    status: "processing",
    balance: { isPaid: true },
  });
  expect(onHand(free.stockItemId)).toBe(0);
  expect(() => checkOut(buyerWith(aProduct({ price: naira(49) })))).toThrow("less than ₦50");
});

test("an order outlives its product, and can ship", async () => {
  const picture = { key: "abc", width: 4, height: 5, alt: "A jar" };
  const product = aProduct({ name: "Balm", sizes: ["50 ml"], pictures: [picture] });
  const orderId = await buy(shop.gateway, product);
  updateProduct(product.id, { name: "Renamed", price: 1, pictures: [] });
  archiveProduct(product.id);
  setOrderStatus(orderId, "shipped");

  expect(findOrder(orderId)).toMatchObject({
    status: "shipped",
    lines: [{ name: "Balm", choice: { Size: "50 ml" }, price: naira(5000), picture }],
  });
});
