import { afterEach, beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { findCategory } from "~/domain/catalogue/categories";
import { previewEdit } from "~/domain/orders/changing/preview";
import { addAddress } from "~/domain/orders/fulfilling/address";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { orderRow } from "~/domain/orders/records";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { quote } from "~/domain/pricing/quote";
import { ABROAD } from "~/lib/buying/nigeria";
import { aCode, aProduct, aUser, naira } from "../support/factories";
import { payByTransfer } from "../support/money";
import { change, one, takeBack } from "../support/order-edits";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { offerEveryWay, orderByChat } from "../support/ways-to-pay";
import { aZone } from "../support/zones";

const shop = withServedShop();
let butter, balm, lip;

beforeAll(() => {
  aZone({ name: "Lagos", states: ["Lagos"], fee: naira(2000) });
  aZone({ name: "Abroad", states: [ABROAD], fee: naira(60_000) });
  offerEveryWay({ guestCheckout: true });
  const categoryId = findCategory("lip").id;
  lip = { categoryIds: [categoryId], brands: [], productIds: [] };
  butter = aProduct({ stock: 100 });
  balm = aProduct({ name: "Balm", price: naira(1500), categoryId, stock: 100 });
});
afterEach(() => db.$client.exec("UPDATE discounts SET active = 0"));

const aRule = (terms) => aCode({ code: null, ...terms });
const words = async (buyer, path) => wordsOf(await buyer.get(path));

async function add(buyer, { id }, quantity = 1) {
  await buyer.post("/cart", { intent: "add", productId: id, quantity });
  return words(buyer, "/cart");
}

let buyers = 0;
const details = () => ({
  ...ADDRESS,
  email: `b${++buyers}@example.com`,
  phone: `+23480310000${10 + buyers}`,
});

async function checkOut(buyer, fields = details()) {
  const { location } = await buyer.post("/checkout", fields);
  return orderRow(location.split("/").pop());
}

test("the cart says nothing without a promotion, and with one how near it is", async () => {
  const buyer = visitor(shop);
  expect(await add(buyer, butter)).not.toMatch(/You get|to get/);

  setAutomaticDiscount({ percent: 5, minimum: naira(100_000) }, null);
  aRule({ name: "3 for 2", buyCount: 3, scope: lip });
  expect(await words(buyer, "/cart")).toContain("Add ₦95,001 more to get 5% off.");
  expect(await add(buyer, balm, 2)).toContain(
    "Add 1 more item from Lip to get the cheapest of 3 free.",
  );
  expect(await add(buyer, balm)).toContain(
    "You get ₦1,500 off. Add ₦90,501 more to get 5% off instead.",
  );
  expect(await add(buyer, balm)).toContain(
    "You get ₦1,500 off. Add 2 more items from Lip to get another free.",
  );
  expect(await words(buyer, "/checkout")).toContain("Discount (3 for 2) −₦1,500");
});

test("a hint names only as many products as a phone has room for", async () => {
  const names = ["Overnight Resurfacing Cream with Baobab", "Hemp Infused Beard Growth Oil"];
  const products = names.map((name) => aProduct({ name }));
  const scope = { categoryIds: [], brands: [], productIds: products.map(({ id }) => id) };
  aRule({ name: "Pair", buyCount: 2, scope });
  expect(await add(visitor(shop), products[0])).toContain(
    `Add 1 more item from ${names[0]} or some others to get`,
  );
});

test("the cart never asks for more towards a worse offer, and names both where delivery decides", async () => {
  setAutomaticDiscount({ percent: 5, minimum: naira(100_000) }, null);
  aRule({ name: "Tenth", percent: 10 });
  const buyer = visitor(shop);
  expect(await add(buyer, butter, 4)).toContain("You get ₦2,000 off. Checkout");

  aCode({ code: "FREE", freeDelivery: true });
  await buyer.get("/discount/free");
  expect(await words(buyer, "/cart")).toContain(
    "You get ₦2,000 off, or free delivery in Nigeria with FREE if that saves more. Checkout",
  );
});

test("one person gets one first order's discount, however many there are", async () => {
  aCode({ code: "NEW", percent: 20, firstOrderOnly: true });
  aRule({ name: "Hello", percent: 10, firstOrderOnly: true });
  const [phone, laptop, same] = [visitor(shop), visitor(shop), details()];
  expect(await add(phone, butter)).toContain("You get ₦500 off on a first order.");
  await add(laptop, butter);
  const first = await checkOut(phone, { ...same, code: "NEW" });
  expect([first.discount, (await checkOut(laptop, same)).discount]).toEqual([naira(1000), 0]);

  await phone.post(`/checkout/${first.id}`, { method: "transfer" });
  expect(await add(phone, butter)).not.toContain("first order");
});

test("a discount for some products does not pass to another that replaces them", () => {
  aRule({ name: "Half", percent: 50, freeDelivery: true, scope: lip });
  const owner = aUser({ role: "admin" });
  const orderId = orderByChat(balm, { address: ADDRESS, phone: details().phone });
  const swap = () =>
    change(orderId, owner, [
      [balm, 0],
      [butter, 1],
    ]);
  expect(previewEdit(orderId, swap).cautions).toEqual([
    expect.stringContaining("Its free delivery was for"),
  ]);

  payByTransfer(orderId, naira(750));
  setOrderStatus(orderId, "delivered", null);
  takeBack(orderId, owner, { replacements: one(butter) });
  expect(orderRow(orderId).owing).toBe(naira(5000 - 750));
});

test("a link's code waits for the cart, does not block a checkout that misses it, and is used once", async () => {
  aCode({ code: "LINK", amount: naira(1000), minimum: naira(10_000) });
  const buyer = visitor(shop);
  const { location } = await buyer.get("/discount/link?redirect=/collections/all");
  expect(await words(buyer, location)).toContain(
    "LINK is saved for checkout: ₦1,000 off when you spend ₦10,000 or more",
  );

  expect(await add(buyer, butter)).toContain("Add ₦5,000 more to get ₦1,000 off with LINK.");
  const { text } = await buyer.get("/checkout");
  expect(text).toContain("LINK: This code needs an order of ₦10,000 or more");
  expect(text).not.toContain('value="LINK"');
  const { id, discount } = await checkOut(buyer);
  expect(discount).toBe(0);

  expect(await add(buyer, butter)).toContain("You get ₦1,000 off with LINK.");
  expect(await words(buyer, `/checkout/${id}`)).toContain("Discount (LINK) −₦1,000");
  await buyer.register();
  expect((await buyer.get("/checkout")).text).toContain('value="LINK"');
  const order = await checkOut(buyer, { ...details(), code: "LINK" });
  await buyer.post(`/checkout/${order.id}`, { method: "transfer" });
  expect(orderRow(order.id).status).toBe("processing");
  expect(await add(buyer, butter, 2)).not.toContain("LINK");
});

test("a link with a code that is over says so, and leads only into the shop", async () => {
  aCode({ code: "OLD", percent: 5, endsAt: 1 });
  const buyer = visitor(shop);
  const { location } = await buyer.get("/discount/OLD?redirect=//example.com");
  expect(location).toBe("/");
  expect(await words(buyer, location)).toContain("This code has expired");

  aCode({ code: "SOON", percent: 5, startsAt: Date.parse("2090-01-01") });
  await buyer.get("/discount/SOON");
  expect(await words(buyer, "/")).toContain("SOON is saved for checkout: 5% off, from 1 Jan 2090");
});

test("a first order is known by email or phone, and a nameless walk-in's is never one", async () => {
  aCode({ code: "FIRST", percent: 20, firstOrderOnly: true });
  const known = details();
  orderByChat(butter, { phone: known.phone });
  const buyer = visitor(shop);
  await add(buyer, butter);
  expect(wordsOf(await buyer.post("/checkout", { ...known, code: "first" }))).toContain(
    "This code is only for a first order",
  );
  expect((await checkOut(buyer, { ...details(), code: "first" })).discount).toBe(naira(1000));

  aRule({ name: "Welcome", percent: 10, firstOrderOnly: true });
  const { phone } = details();
  const discountFor = (changes) => orderRow(orderByChat(butter, changes)).discount;
  const walkIn = { phone: undefined, channel: "walk-in", method: "cash", takenAway: true };
  expect([discountFor({ phone }), discountFor({ phone }), discountFor(walkIn)]).toEqual([
    naira(500),
    0,
    0,
  ]);
});

test("free delivery ends at the border, is not used up where delivery is free, and waits for an address", () => {
  aCode({ code: "SHIP", freeDelivery: true });
  const to = (destination) =>
    quote([{ price: naira(5000), quantity: 1 }], {
      customer: { userId: null, email: null },
      destination,
      code: "SHIP",
    });
  expect(to({ state: "Lagos" })).toMatchObject({ discountLabel: "SHIP", total: naira(5000) });
  expect(to({ state: "Kano" })).toMatchObject({ discountId: null, total: naira(5000) });
  expect(to({ country: "Ghana" })).toMatchObject({ discountId: null, total: naira(65_000) });

  aRule({ name: "Free delivery", freeDelivery: true });
  const orderId = orderByChat(butter);
  addAddress(orderId, ADDRESS, null);
  expect(orderRow(orderId)).toMatchObject({ feePending: false, total: naira(5000) });
});

test("an advert's visitors share the cached page, and its tags reach the order and the report", async () => {
  const tags = "utm_source=Instagram&utm_campaign=Shea_Butter%3B+Easter";
  const page = `/product/${butter.slug}`;
  const first = await visitor(shop).get(`${page}?${tags}&fbclid=first`);
  expect(first.text).not.toMatch(/utm_|fbclid/);
  expect((await visitor(shop).get(page)).headers.getSetCookie()).toEqual([]);

  const buyer = visitor(shop);
  const answers = [
    await buyer.get(`${page}?fbclid=second&${tags}`),
    await buyer.send(page, { headers: { Referer: "https://www.google.com.ng/" } }),
  ];
  // Only an answer that the app had to make is given a request id.
  expect(answers.map(({ headers }) => headers.has("X-Request-Id"))).toEqual([false, false]);

  await add(buyer, butter);
  const { id } = await checkOut(buyer);
  await buyer.post(`/checkout/${id}`, { method: "transfer" });
  const owner = await visitor(shop).loggedIn(shop.admin);
  expect(await words(owner, `/admin/orders/${id}`)).toContain(
    "Came from instagram / shea-butter-easter",
  );
  expect(await words(owner, "/admin/reports?by=source")).toContain(
    "instagram / shea-butter-easter ₦7,000",
  );
});

test.each([
  ["/", "https://l.instagram.com/?u=x", "instagram"],
  ["/?fbclid=1", undefined, "facebook"],
  ["/?gclid=1", "https://www.google.com/", "google/cpc"],
  ["/", "android-app://com.google.android.googlequicksearchbox/", "google"],
  ["/products/an-old-link", "https://www.Blog.example/post", "blog.example"],
  ["/", "https://checkout.paystack.com/", undefined],
  ["/", "not an address", undefined],
  ["/", "OWN", undefined],
])("a visit to %s from %s counts as %s", async (path, from, source) => {
  const buyer = visitor(shop);
  await buyer.send(path, { headers: from && { Referer: from.replace("OWN", shop.url) } });
  expect(buyer.cookies.get("shea-source")).toBe(source);
});
