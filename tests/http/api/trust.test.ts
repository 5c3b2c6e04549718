import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { tokens, variants } from "~/db/schema";
import { findPayment } from "~/domain/payments/attempts";
import { apiOf, checkoutOf, paidWith } from "../../support/api-client";
import { aProduct, naira } from "../../support/factories";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();
let api;

beforeAll(async () => (api = await apiOf(shop)));

async function aCheckout(customer) {
  customer ??= await api.register();
  const checkout = await customer.post("/checkout", checkoutOf(aProduct()));
  const path = `/checkout/${checkout._id}`;
  return {
    customer,
    id: checkout._id,
    reference: checkout.payment.reference,
    pay: async (reference, as = customer) =>
      (await as.send("PUT", `${path}/pay`, paidWith(reference))).status,
    finalize: async (as = customer) => (await as.send("POST", `${path}/finalize`)).status,
  };
}

/** A payment that the client's own pop-up made, with Paystack's public key. */
async function popUpPayment(customer, changes = {}, { webhook = true } = {}) {
  const { books } = shop.gateway;
  const opening = {
    reference: randomUUID(),
    email: customer.user.email,
    amount: naira(5000),
    currency: "NGN",
  };
  const charge = books.save({ ...books.charge(books.open(opening)), ...changes });
  if (webhook) await shop.gateway.announce("charge.success", charge);
  return charge.reference;
}

test("a forged price, total or role is not read", async () => {
  const product = aProduct();
  const customer = await api.register({ role: "admin" });
  expect(customer.user.role).toBe("customer");
  expect((await customer.post("/cart", { productId: product.id, price: 1 })).totalPrice).toBe(5000);

  const checkout = await customer.post("/checkout", {
    ...checkoutOf(product, { price: 1 }),
    totalPrice: 1,
  });
  expect(checkout.totalPrice).toBe(5000);
  expect(shop.gateway.books.byReference(checkout.payment.reference).amount).toBe(naira(5000));
});

test("a variant listed twice cannot take more than the stock", async () => {
  const { checkoutItems, ...rest } = checkoutOf(aProduct({ stock: 3 }), { quantity: 2 });
  const customer = await api.register();
  const answer = await customer.send("POST", "/checkout", {
    ...rest,
    checkoutItems: [...checkoutItems, ...checkoutItems],
  });
  expect(answer.body.message).toBe("Exceeds available inventory");
});

test("saying 'paid' pays for nothing", async () => {
  const { pay, finalize, reference } = await aCheckout();
  expect([await pay(reference), await pay("made-up"), await pay(undefined)]).toEqual([
    402, 409, 400,
  ]);
  expect(await finalize()).toBe(409);
});

test("a reference pays for one checkout only", async () => {
  const first = await aCheckout();
  await shop.gateway.pay(first.reference);
  const second = await aCheckout(first.customer);
  expect([await second.pay(first.reference), await second.finalize()]).toEqual([409, 409]);
});

test.each([true, false])(
  "the client's own reference is accepted once (webhook first: %s)",
  async (webhook) => {
    const first = await aCheckout();
    const second = await aCheckout(first.customer);
    const reference = await popUpPayment(first.customer, {}, { webhook });

    const answers = await Promise.all([first.pay(reference), second.pay(reference)]);
    expect(answers.toSorted()).toEqual([200, 409]);
    const [winner, loser] = answers[0] === 200 ? [first, second] : [second, first];
    expect([await winner.pay(reference), await winner.finalize(), await loser.finalize()]).toEqual([
      200, 200, 409,
    ]);
    expect(findPayment(reference)).toMatchObject({
      status: "paid",
      problem: null,
      orderId: winner.id,
    });
  },
);

test.each([
  ["another buyer's", { customer: { email: "other@example.com" } }],
  ["less money", { amount: naira(4999), requested_amount: naira(4999) }],
  ["more money", { amount: naira(5001), requested_amount: naira(5001) }],
  ["another currency", { currency: "GHS" }],
  ["live money on a test key", { domain: "live" }],
  ["made before the checkout", { paid_at: "2020-01-01T00:00:00.000Z" }],
])("the client's own reference is refused when it is %s", async (_why, changes) => {
  const { customer, pay, finalize } = await aCheckout();
  const reference = await popUpPayment(customer, changes);
  expect([await pay(reference), await finalize()]).toEqual([409, 409]);
  expect(findPayment(reference)).toMatchObject({ status: "unusable", orderId: null });
});

test("another customer's checkout, order and cart are out of reach", async () => {
  const { customer, id, reference, pay, finalize } = await aCheckout();
  await shop.gateway.pay(reference);
  const product = aProduct();
  await customer.post("/cart", { productId: product.id });
  const other = await api.register();

  expect([await pay(reference, other), await finalize(other)]).toEqual([404, 404]);
  for (const method of ["GET", "DELETE"])
    expect((await other.send(method, `/orders/${id}`)).status).toBe(404);

  const userId = customer.user._id;
  expect((await other.get(`/cart?userId=${userId}`)).products).toEqual([]);
  expect((await api.guest.send("GET", `/cart?userId=${userId}`)).status).toBe(401);
  await other.delete("/cart", { productId: product.id, userId });
  await api.guest.post("/cart", { productId: product.id, userId, guestId: userId });
  expect((await customer.get("/cart")).totalPrice).toBe(5000);
});

test("cookies and tokens do not stand in for each other", async () => {
  const owner = visitor(shop);
  await owner.logIn(shop.admin);
  expect((await owner.get("/api/admin/users")).status).toBe(401);

  const browser = visitor(shop);
  await browser.post("/cart", { intent: "add", productId: aProduct().id });
  const valueOf = (cookie) => JSON.parse(atob(decodeURIComponent(cookie)));
  const guestId = valueOf(browser.cookies.get("shea_guest"));
  expect((await api.guest.get(`/cart?guestId=${guestId}`)).products).toEqual([]);
  expect(
    (await api.client(valueOf(owner.cookies.get("shea_session"))).send("GET", "/admin/users"))
      .status,
  ).toBe(401);
});

test("a token is stored hashed, and expires", async () => {
  const customer = await api.register();
  expect(JSON.stringify(db.select().from(tokens).all())).not.toContain(customer.token);
  db.update(tokens).set({ expiresAt: Date.now() }).run();
  expect((await customer.send("GET", "/orders/my-orders")).status).toBe(401);
});

test("each call that needs a login or an admin refuses those who are not", async () => {
  const customer = await api.register();
  let adminCalls = 0;
  for (const [template, methods] of Object.entries(api.document.paths)) {
    for (const [method, { security, summary }] of Object.entries(methods)) {
      const isForAdmins = summary.endsWith("(admins only)");
      const path = template.replace("/api", "").replace("{id}", "1");
      const statusFor = async (who) => (await who.send(method.toUpperCase(), path)).status;

      if (path.startsWith("/admin")) expect(isForAdmins, path).toBe(true);
      if (security.length === 1) expect(await statusFor(api.guest), path).toBe(401);
      if (isForAdmins) expect(await statusFor(customer), path).toBe(403);
      adminCalls += Number(isForAdmins);
    }
  }
  expect(adminCalls).toBe(14);
});

test("a cost price is in no public answer or page", async () => {
  const product = aProduct();
  db.update(variants).set({ cost: 31_415_900 }).run();
  const customer = await api.register();
  const answers = [
    await customer.get("/products"),
    await customer.post("/cart", { productId: product.id }),
    await customer.post("/checkout", checkoutOf(product)),
    (await visitor(shop).get(`/product/${product.slug}`)).text,
    (await visitor(shop).get("/")).text,
  ];
  expect(JSON.stringify(answers)).not.toMatch(/314,?159/);
});
