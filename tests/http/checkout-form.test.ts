import { eq } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { products, zones } from "~/db/schema";
import { findOrder } from "~/domain/orders/view";
import { saveSettings } from "~/domain/settings";
import { aCode, aProduct, naira, startPaying } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();
let pickupId;

beforeAll(() => {
  const add = (zone) =>
    db
      .insert(zones)
      .values({ days: 2, ...zone })
      .returning()
      .get();
  add({ name: "Island", states: ["Lagos"], areas: ["Lekki"], fee: naira(1500) });
  pickupId = add({ name: "Sample studio", pickup: true }).id;
  aCode({ percent: 10 });
});

const valueIn = ({ text }, name) =>
  text.match(new RegExp(`name="${name}" value="([^"]*)"`))[1].replaceAll("&amp;", "&");

/** A buyer with ₦5,000 in the cart, who sends the form on the page that they last saw. */
async function atCheckout() {
  const [customer, product] = [visitor(shop), aProduct()];
  await customer.register();
  await customer.post("/cart", { intent: "add", productId: product.id });
  let page = await customer.get("/checkout");

  async function send(changes) {
    const shown = { shownTotal: valueIn(page, "shownTotal"), shownFor: valueIn(page, "shownFor") };
    page = await customer.post("/checkout", { ...ADDRESS, ...shown, ...changes });
    return { ...page, order: page.location && findOrder(page.location.split("/").at(-1)) };
  }
  return { customer, product, send };
}

test("the buyer's own area and code change the total without complaint", async () => {
  const { send } = await atCheckout();
  const { order } = await send({ code: "glow", phone: "0802 123 4567" });
  expect(order).toMatchObject({ shippingMethod: "Island", total: naira(6000), address: ADDRESS });
});

test("a price that changed since the page was shown is pointed out, once", async () => {
  const { product, send } = await atCheckout();
  await send({ intent: "preview" });
  db.update(products)
    .set({ price: naira(7000) })
    .where(eq(products.id, product.id))
    .run();

  const refused = await send();
  expect(refused.status).toBe(409);
  expect(refused.text).toContain("Your total is now ₦8,500, not ₦6,500");
  expect((await send()).order.total).toBe(naira(8500));
});

test("a pickup costs no delivery, and is still chosen on coming back", async () => {
  const { customer, send } = await atCheckout();
  const { order } = await send({ pickupId, code: "GLOW" });
  expect(order).toMatchObject({ pickup: true, shippingMethod: "Sample studio", deliveryFee: 0 });
  expect(valueIn(await customer.get("/checkout"), "shownTotal")).toBe(String(naira(4500)));
});

test.each([
  [{ code: "NOPE" }, "We do not know this code"],
  [{ pickupId: 999 }, "no longer offered"],
  [{ state: "Atlantis" }, "Choose a state from the list"],
  [{ postalCode: "" }, "Postal code is required"],
])("%o is refused, keeping what was typed", async (changes, message) => {
  const { status, text } = await (await atCheckout()).send(changes);
  expect(status).toBe(400);
  expect(text).toContain(message);
  expect(text).toContain(`value="${ADDRESS.address}"`);
});

test("a buyer who closed Paystack while it is silent is told neither yes nor no", async () => {
  const { customer, send } = await atCheckout();
  const { order } = await send();
  const reference = await startPaying(order.id);
  shop.gateway.report(reference, { status: "ongoing" });

  const { text } = await customer.get(`/checkout/return?reference=${reference}&cancelled=1`);
  expect(text).toContain("We are confirming your payment");
  expect(text).toContain(`href="/checkout/${order.id}"`);
});

test("the owner can drop the postal code", async () => {
  saveSettings("checkout", { postalCodeRequired: false });
  expect((await (await atCheckout()).send({ postalCode: "" })).status).toBe(303);
});
