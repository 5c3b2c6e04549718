import { beforeEach, expect, test } from "vitest";
import { db } from "~/db/connection";
import { jobs } from "~/db/schema";
import { viewCart } from "~/domain/cart/view";
import { findOrder } from "~/domain/orders/view";
import { findPayment } from "~/domain/payments/attempts";
import { moveStock, onHand } from "~/domain/stock/ledger";
import { HOUR, MINUTE } from "~/lib/clock";
import { runDueJobs } from "~/workflows/jobs/loop";
import { confirmPayment } from "~/workflows/payments/confirm";
import { shop as running } from "~/workflows/shop";
import {
  aCode,
  aProduct,
  aUser,
  buy,
  checkOut,
  mailTo,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { deliver } from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const PRICE = naira(5000);
let owner, customer, product, orderId, reference;

beforeEach(async () => {
  owner = aUser({ role: "admin" });
  customer = aUser();
  product = aProduct({ price: PRICE, stock: 2 });
  putInCart(customer, product);
  orderId = checkOut(customer);
  reference = await startPaying(orderId);
});

const rechecks = () =>
  db
    .select()
    .from(jobs)
    .all()
    .filter((job) => job.kind === "recheck-payment");

async function payAndReturn(paidReference, changes) {
  await shop.gateway.pay(paidReference, changes);
  return confirmPayment(paidReference);
}

function expectPlacedOnce() {
  expect(findOrder(orderId)).toMatchObject({
    status: "processing",
    balance: { isPaid: true, paid: PRICE },
  });
  expect(onHand(product.stockItemId)).toBe(1);
  expect(mailTo(customer).filter((kind) => kind === "order-placed")).toHaveLength(1);
}

test("a verified payment places the order, and takes only what was bought from the cart", async () => {
  putInCart(customer, aProduct({ name: "Added later" }));
  expect(await payAndReturn(reference)).toBe("paid");

  expectPlacedOnce();
  expect(viewCart({ userId: customer.id }).lines).toMatchObject([{ name: "Added later" }]);
  expect(mailTo(owner)).toEqual(["new-order-alert"]);
});

test("coming back without paying proves nothing", async () => {
  expect(await confirmPayment(reference)).toBe("abandoned");
  expect(findOrder(orderId).status).toBe("checkout");
});

test("when the tab is closed and the webhook is lost, the recheck job places the order", async () => {
  await shop.gateway.pay(reference);
  letTimePass(MINUTE);
  await runDueJobs();

  expectPlacedOnce();
  expect(rechecks()).toEqual([]);
});

test("the return page, two webhooks and a reload make one order", async () => {
  await shop.gateway.pay(reference);
  const [webhook] = shop.gateway.webhooks;
  await Promise.all([confirmPayment(reference), deliver(webhook), deliver(webhook)]);
  await confirmPayment(reference);
  expectPlacedOnce();
});

test("a webhook with a wrong signature changes nothing", async () => {
  await shop.gateway.pay(reference);
  const [webhook] = shop.gateway.webhooks;
  expect(await deliver({ ...webhook, body: `${webhook.body} ` })).toBe(false);
  expect(findOrder(orderId).status).toBe("checkout");
});

test("an earlier attempt reported as failed leaves the order paid", async () => {
  await payAndReturn(await startPaying(orderId));
  shop.gateway.report(reference, { status: "failed" });
  expect(await confirmPayment(reference)).toBe("failed");
  expectPlacedOnce();
});

test("trying again makes a new reference, and the old one still pays", async () => {
  shop.gateway.report(reference, { status: "failed" });
  await confirmPayment(reference);
  expect(await startPaying(orderId)).not.toBe(reference);

  expect(await payAndReturn(reference)).toBe("paid");
  expectPlacedOnce();
});

test("a payment after the hold lapsed places the order if the stock is there", async () => {
  letTimePass(HOUR);
  expect(await payAndReturn(reference)).toBe("paid");
  expectPlacedOnce();
});

test.each([
  ["sold", () => buy(shop.gateway, product, { quantity: 2 })],
  [
    "held by someone else",
    () => checkOut(aUser(), { items: [{ variantId: product.variantId, quantity: 2 }] }),
  ],
])(
  "a late payment for stock that is %s is a refund due, and both sides are told",
  async (_, take) => {
    letTimePass(HOUR);
    await take();

    expect(await payAndReturn(reference)).toBe("unusable");
    expect(findOrder(orderId)).toMatchObject({
      status: "cancelled",
      balance: { refundDue: PRICE },
    });
    expect(mailTo(customer)).toEqual(["payment-unusable"]);
    expect(mailTo(owner)).toContain("payment-problem-alert");
  },
);

test("a stock edit that undercuts a hold never makes stock negative", async () => {
  moveStock({ stockItemId: product.stockItemId, change: -2, reason: "damaged" });
  expect(await payAndReturn(reference)).toBe("unusable");
  expect(onHand(product.stockItemId)).toBe(0);
});

test("when two tabs both pay, the second payment is a refund due", async () => {
  const second = await startPaying(orderId);
  await payAndReturn(reference);

  expect(await payAndReturn(second)).toBe("unusable");
  expectPlacedOnce();
  expect(findOrder(orderId).balance.refundDue).toBe(PRICE);
});

test.each([
  ["wrong-amount", { amount: PRICE - 1, requested_amount: PRICE - 1 }],
  ["wrong-amount", { amount: PRICE - 1 }],
  ["wrong-currency", { currency: "USD" }],
  ["wrong-mode", { domain: "live" }],
])("a success with the problem %s is put before the owner", async (problem, changes) => {
  expect(await payAndReturn(reference, changes)).toBe("unusable");
  expect(findPayment(reference).problem).toBe(problem);
  expect(findOrder(orderId).status).toBe("checkout");
  expect(mailTo(owner)).toEqual(["payment-problem-alert"]);
});

test("an amount above the requested one by the fees is paid", async () => {
  expect(await payAndReturn(reference, { amount: PRICE + 17_500, fees: 17_500 })).toBe("paid");
  expectPlacedOnce();
  expect(findPayment(reference).fee).toBe(0);
});

test.each([
  ["a timeout", () => new Promise(() => undefined)],
  ["429", () => Response.json({ status: false, message: "Slow down" }, { status: 429 })],
  ["502", () => new Response("Bad gateway", { status: 502 })],
  ["HTML", () => new Response("<html>Maintenance</html>")],
  ["not found", () => Response.json({ status: false, message: "Not found" }, { status: 400 })],
])("after %s the payment is confirming, and is asked about again", async (kind, fault) => {
  shop.gateway.fault = fault;
  if (kind === "a timeout") running().paystack.timeout = 50;
  expect(await payAndReturn(reference)).toBe("confirming");
  letTimePass(MINUTE);
  await runDueJobs();
  expect(findOrder(orderId).status).toBe("checkout");

  shop.gateway.fault = running().paystack.timeout = undefined;
  letTimePass(2 * MINUTE);
  await runDueJobs();
  expectPlacedOnce();
});

test("an abandoned attempt is asked about for 72 hours, and then left", async () => {
  letTimePass(71 * HOUR);
  await runDueJobs();
  expect(rechecks()).toHaveLength(1);

  letTimePass(2 * HOUR);
  await runDueJobs();
  expect(rechecks()).toEqual([]);
});

test("a once-per-customer code on two checkouts that are both paid is used once", async () => {
  aCode({ percent: 10, customerLimit: 1 });
  const first = await startPaying(checkOut(customer, { code: "GLOW" }));
  putInCart(customer, aProduct());
  const second = await startPaying(checkOut(customer, { code: "GLOW" }));

  expect([await payAndReturn(first), await payAndReturn(second)]).toEqual(["paid", "unusable"]);
  expect(findPayment(second).problem).toBe("discount-used");
});

test("a successful reference that the shop did not make is kept as unmatched", async () => {
  shop.gateway.books.open({
    reference: "stranger",
    amount: PRICE,
    currency: "NGN",
    email: customer.email,
  });
  await shop.gateway.pay("stranger");
  await deliver(shop.gateway.webhooks[0]);
  expect(findPayment("stranger")).toMatchObject({
    problem: "unmatched",
    received: PRICE,
    orderId: null,
  });
});

test("a transaction id above 2^53 is stored exactly", async () => {
  shop.gateway.fault = async (_, answer) =>
    new Response((await (await answer()).text()).replace(/"id":\d+/, '"id":18446744073709551615'));
  await payAndReturn(reference);
  expect(findPayment(reference).transactionId).toBe("18446744073709551615");
});
