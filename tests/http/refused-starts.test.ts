import { afterEach, beforeAll, expect, test } from "vitest";
import { findOrderDetail } from "~/domain/orders/detail";
import { findOrder } from "~/domain/orders/view";
import { countPaymentProblems } from "~/domain/payments/problems";
import { saveSettings } from "~/domain/settings";
import { apiOf, checkoutOf } from "../support/api-client";
import { aProduct, naira } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { offerEveryWay, orderByChat } from "../support/ways-to-pay";

const shop = withServedShop();
let product, owner, usual;

beforeAll(async () => {
  product = aProduct({ stock: 100 });
  owner = await visitor(shop).loggedIn(shop.admin);
  usual = { ...shop.gateway.business };
});

afterEach(() => {
  Object.assign(shop.gateway.business, usual);
  saveSettings("payments", { transfer: false, onDelivery: false });
});

async function atPayment(email) {
  const customer = visitor(shop);
  await customer.register(email);
  await customer.post("/cart", { intent: "add", productId: product.id });
  const { location: page } = await customer.post("/checkout", ADDRESS);
  const press = async (fields) => customer.get((await customer.post(page, fields)).location);
  return { customer, page, press, id: page.split("/").pop() };
}

test.each([
  [{ disabled: true }, "This business has been disabled"],
  [{ channels: ["ussd"] }, "No active channel"],
])("with %j the buyer is offered another way, and the owner is told why", async (fault, why) => {
  Object.assign(shop.gateway.business, fault);
  const { customer, page, press } = await atPayment();

  const alone = wordsOf(await press());
  expect(alone).toContain("you have not been charged. Please contact us");
  expect(alone).not.toContain("try again");
  offerEveryWay();
  expect(wordsOf(await customer.get(page))).toMatch(
    /choose another way to pay.*Pay by bank transfer/,
  );

  expect(wordsOf(await owner.get("/admin"))).toMatch(new RegExp(`refusing to start.*${why}`));
  expect((await owner.get("/health")).status).toBe(503);
  expect((await owner.get("/healthz")).status).toBe(200);

  Object.assign(shop.gateway.business, usual);
  expect((await customer.post(page)).location).toContain(shop.gateway.url);
  expect((await owner.get("/health")).status).toBe(200);
});

test("an amount over the limit is that order's trouble alone, and shows on it", async () => {
  shop.gateway.business.largestCharge = naira(1000);
  offerEveryWay();
  const { press, id } = await atPayment();

  expect(wordsOf(await press())).toContain("cannot take this amount in one payment");
  await press({ method: "transfer" });
  expect(wordsOf(await owner.get(`/admin/orders/${id}`))).toMatch(
    /Not started.*Paystack refused to start it: Amount is above the limit/,
  );
  expect((await owner.get("/health")).status).toBe(200);
});

test("an account's email that Paystack refuses can be corrected for the order", async () => {
  const { customer, page, press, id } = await atPayment("buyer@office.local");
  expect(wordsOf(await press())).toMatch(/does not accept that email.*Email for this payment/);
  expect(wordsOf(await customer.post(page, { email: "nonsense" }))).toContain(
    "Enter a valid email",
  );

  const { location } = await customer.post(page, { email: "buyer@example.com" });
  await customer.post(location, { choice: "pay" });
  expect(findOrder(id)).toMatchObject({ status: "processing", email: "buyer@example.com" });
});

test("an email that was not refused cannot be swapped", async () => {
  const { customer, page, id } = await atPayment("kept@example.com");
  await customer.post(page, { email: "other@example.com" });
  expect(findOrder(id).email).toBe("kept@example.com");
});

test.each([undefined, "stuck@office.local"])(
  "on the link of an order whose email is %s, a refused email does not stick",
  async (email) => {
    const id = orderByChat(product, { method: "paystack", email, address: ADDRESS });
    const [customer, link] = [visitor(shop), `/o/${findOrder(id).linkToken}`];

    await customer.post(link, { intent: "card", ...(!email && { email: "typo@office.local" }) });
    const page = await customer.get(link);
    expect(wordsOf(page)).toContain("does not accept that email");
    expect(page.text).toContain('name="email"');
    expect(findOrder(id).email).toBe(email ?? null);

    const { location } = await customer.post(link, { intent: "card", email: "right@example.com" });
    expect(location).toContain(shop.gateway.url);
    expect(findOrder(id).email).toBe("right@example.com");
  },
);

test("an API client is told the cause, and can give another email", async () => {
  const client = await (await apiOf(shop)).register({ email: "client@office.local" });
  const refused = await client.send("POST", "/checkout", checkoutOf(product));
  expect([refused.status, refused.body.message]).toEqual([400, expect.stringContaining("email")]);

  const again = { ...checkoutOf(product), paymentEmail: "client@example.com" };
  expect((await client.post("/checkout", again)).payment.reference).toBeTruthy();
});

test("a charge that was part refunded before the shop heard of it goes before the owner", async () => {
  const { customer, page, id } = await atPayment();
  await customer.post(page);
  const [{ reference }] = findOrderDetail(id).payments;
  const { books, url, env } = shop.gateway;
  books.charge(books.byReference(reference));
  await fetch(`${url}/refund`, {
    method: "POST",
    headers: { Authorization: `Bearer ${env.PAYSTACK_SECRET_KEY}` },
    body: JSON.stringify({ transaction: reference, amount: naira(1000) }),
  });
  expect(books.byReference(reference).status).toBe("reversed");

  const back = await customer.get(`/checkout/return?reference=${reference}`);
  expect(wordsOf(back)).toContain("We received your payment, but could not use it");
  await expect
    .poll(() => findOrderDetail(id).payments[0].refundable, { timeout: 20_000 })
    .toBe(naira(4000));
  expect([findOrder(id).status, countPaymentProblems()]).toEqual(["checkout", 1]);
});
