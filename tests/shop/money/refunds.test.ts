import { beforeEach, expect, test } from "vitest";
import { db } from "~/db/connection";
import { outbox } from "~/db/schema";
import { findOrderDetail } from "~/domain/orders/detail";
import { findParcel } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { countPaymentProblems, resolvePayment } from "~/domain/payments/problems";
import { totalSales } from "~/domain/reports/sales";
import { onHand } from "~/domain/stock/ledger";
import { MINUTE } from "~/lib/clock";
import { percentOf } from "~/lib/money";
import { runDueJobs } from "~/workflows/jobs/loop";
import { compose } from "~/workflows/mail/compose";
import { shop as running } from "~/workflows/shop";
import { aCode, aProduct, aUser, buy, naira } from "../../support/factories";
import {
  announceDispute,
  deliver,
  paymentOf,
  refund,
  REFUND_FAULTS,
  refundAtPaystack,
  unitsOf,
} from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const PRICE = naira(5000);
let product, orderId;

beforeEach(async () => {
  product = aProduct({ price: PRICE, stock: 5 });
  orderId = await buy(shop.gateway, product, { quantity: 3 });
});

const atPaystack = () => shop.gateway.books.refunds.all();
const statuses = () => paymentOf(orderId).refunds.map((one) => one.status);
const stock = () => onHand(product.stockItemId);
const deliverLast = () => deliver(shop.gateway.webhooks.at(-1));

async function paystackMoves(status) {
  await shop.gateway.moveRefund(atPaystack()[0], status);
  await deliverLast();
}

async function wait(minutes) {
  letTimePass(minutes * MINUTE);
  await runDueJobs();
}

test("a full refund goes to Paystack, and its webhook completes it", async () => {
  await refund(orderId, { restock: true });
  expect(atPaystack()).toMatchObject([{ amount: 3 * PRICE }]);
  expect([statuses(), stock(), totalSales()]).toEqual([["pending"], 5, 0]);

  await paystackMoves("processed");
  expect([statuses(), stock()]).toEqual([["processed"], 5]);
  await expect(refund(orderId)).rejects.toThrow("Nothing is left to refund");
});

test("a refund whose webhook is lost is completed by the job", async () => {
  await refund(orderId);
  await shop.gateway.moveRefund(atPaystack()[0], "processed");
  await wait(2);
  expect([statuses(), stock()]).toEqual([["processed"], 2]);
});

test("₦4,999 less 15% is stored, sent and refunded as 424915 kobo", async () => {
  const id = await buy(
    shop.gateway,
    aProduct({ price: 499_900, salePrice: percentOf(499_900, 85) }),
  );
  await refund(id, { part: unitsOf(id, 1) });

  expect(findOrderDetail(id).total).toBe(424_915);
  expect(shop.gateway.books.byReference(paymentOf(id).reference).amount).toBe(424_915);
  expect(atPaystack()).toMatchObject([{ amount: 424_915 }]);
});

test("three units that cost ₦100 after a discount go back as 3334, 3333 and 3333 kobo", async () => {
  aCode({ amount: naira(20) });
  const id = await buy(shop.gateway, aProduct({ price: naira(40) }), { quantity: 3, code: "GLOW" });
  for (let unit = 0; unit < 3; unit += 1) await refund(id, { part: unitsOf(id, 1) });
  expect(paymentOf(id).refunds.map((one) => one.amount)).toEqual([3334, 3333, 3333]);
});

test("no more units or money go back than were paid for", async () => {
  await expect(refund(orderId, { part: unitsOf(orderId, 4) })).rejects.toThrow("Only 3 ×");
  await expect(refund(orderId, { part: unitsOf(orderId, 0) })).rejects.toThrow("Choose items");
  await refund(orderId, { part: { extra: PRICE } });
  await expect(refund(orderId, { part: unitsOf(orderId, 3) })).rejects.toThrow("Only ₦10,000");
  expect(atPaystack()).toHaveLength(1);
});

test("a form sent twice, at once or in turn, refunds once", async () => {
  const send = () => refund(orderId, { part: unitsOf(orderId, 1), refundsSeen: 0 });
  await Promise.allSettled([send(), send()]);
  await expect(send()).rejects.toThrow("has just been made");
  expect(atPaystack()).toHaveLength(1);
});

test("a unit restocked by a refund is not restocked again by cancelling", async () => {
  await refund(orderId, { part: unitsOf(orderId, 1), restock: true });
  setOrderStatus(orderId, "cancelled");
  expect([stock(), findOrderDetail(orderId).balance.refundDue]).toEqual([5, 2 * PRICE]);

  await refund(orderId, { restock: true });
  expect([stock(), findOrderDetail(orderId).balance.refundDue]).toEqual([5, 0]);
});

test("a refund that times out is looked up before anything is sent again", async () => {
  const send = () => refund(orderId, { part: unitsOf(orderId, 1), restock: true });
  shop.gateway.fault = REFUND_FAULTS.hangsAfterTaking;
  running().paystack.timeout = 300;
  expect((await send()).status).toBe("requested");
  running().paystack.timeout = undefined;

  shop.gateway.fault = REFUND_FAULTS.allDown;
  await wait(60);
  await expect(send()).rejects.toThrow("nothing was sent");
  expect([statuses(), stock(), countPaymentProblems()]).toEqual([["requested"], 2, 1]);

  shop.gateway.fault = undefined;
  await expect(send()).rejects.toThrow("did reach Paystack");
  expect([statuses(), stock(), countPaymentProblems()]).toEqual([["pending"], 3, 0]);
  expect(atPaystack()).toHaveLength(1);
});

test("a refund that never arrived is put before the owner, who may send it again", async () => {
  shop.gateway.fault = REFUND_FAULTS.neverArrives;
  await refund(orderId, { part: { extra: PRICE } });
  shop.gateway.fault = undefined;
  await expect(refund(orderId)).rejects.toThrow("has not confirmed the last refund");

  await wait(10);
  expect([statuses(), countPaymentProblems(), atPaystack()]).toEqual([["failed"], 1, []]);
  await refund(orderId);
  expect([statuses(), countPaymentProblems()]).toEqual([["failed", "pending"], 0]);
});

test("a request that never arrived does not hide part of a refund made on the dashboard", async () => {
  shop.gateway.fault = REFUND_FAULTS.neverArrives;
  await refund(orderId, { part: { extra: 10_000 } });
  shop.gateway.fault = undefined;

  const { reference, received } = paymentOf(orderId);
  await refundAtPaystack(shop.gateway, { reference, amount: received });
  expect(findOrderDetail(orderId).balance).toMatchObject({ refunded: received, kept: 0 });
});

test("a refund is found on a later page, among those of other payments", async () => {
  shop.gateway.fault = REFUND_FAULTS.answerLost;
  await refund(orderId);
  for (let other = 0; other < 120; other += 1)
    shop.gateway.books.refunds.open({ transaction: other, amount: 1 });

  shop.gateway.fault = (request) =>
    shop.gateway.handle(
      new Request(request.url.replace(/transaction=\d+/, ""), { headers: request.headers }),
    );
  await wait(10);
  expect(statuses()).toEqual(["pending"]);
});

test("Paystack's refusal is shown, and neither money nor stock moves", async () => {
  shop.gateway.fault = REFUND_FAULTS.refused;
  await expect(refund(orderId, { restock: true })).rejects.toThrow("Insufficient balance");
  expect([paymentOf(orderId).refundable, stock()]).toEqual([3 * PRICE, 2]);
});

test("a restocking refund that fails later leaves its money due, and slip and stock agree", async () => {
  const send = (part) => refund(orderId, { part, restock: true });
  await send(unitsOf(orderId, 1));
  await paystackMoves("failed");
  expect([countPaymentProblems(), totalSales()]).toEqual([1, 2 * PRICE]);
  expect(findOrder(orderId).balance.refundDue).toBe(PRICE);
  expect([findParcel(orderId).lines[0].quantity, stock()]).toEqual([2, 3]);

  await expect(send(unitsOf(orderId, 1))).rejects.toThrow("already due back");
  await send("due");
  await deliverLast();
  expect([statuses(), stock()]).toEqual([["failed", "pending"], 3]);
  expect(findOrder(orderId).balance.refundDue).toBe(0);
});

test("a refund that needs bank details stays a problem until Paystack ends it", async () => {
  await refund(orderId);
  await paystackMoves("needs-attention");
  resolvePayment(paymentOf(orderId).id, "Phoned the buyer");
  expect(countPaymentProblems()).toBe(1);
  await paystackMoves("processed");
  expect(countPaymentProblems()).toBe(0);
});

const refundThere = (fields) =>
  refundAtPaystack(shop.gateway, { reference: paymentOf(orderId).reference, ...fields });

test("a refund made on Paystack's dashboard reaches the order, once", async () => {
  await refundThere({ amount: PRICE });
  await deliverLast();
  expect(findOrderDetail(orderId).balance.refunded).toBe(PRICE);
});

function dispute(step, resolution) {
  const disputed = { id: 77, reference: paymentOf(orderId).reference, amount: PRICE };
  return announceDispute(shop.gateway, disputed, step, resolution);
}

test("a dispute is a problem until it ends, and a late reminder does not reopen it", async () => {
  await dispute("create");
  expect(countPaymentProblems()).toBe(1);
  await dispute("resolve", "declined");
  await dispute("remind");
  expect([countPaymentProblems(), totalSales()]).toEqual([0, 3 * PRICE]);
});

test.each(["dispute", "refund"])(
  "a lost dispute counts once when the %s is reported first",
  async (first) => {
    const reports = [
      () => dispute("resolve", "auto-accepted"),
      () => refundThere({ amount: PRICE, dispute: 77 }),
    ];
    for (const report of first === "dispute" ? reports : reports.reverse()) {
      await report();
      expect(findOrderDetail(orderId).balance.refunded).toBe(PRICE);
    }
  },
);

test("the buyer is told of a refund once, and the owner of its failure and of a dispute", async () => {
  aUser({ role: "admin" });
  await refund(orderId, { part: { extra: PRICE } });
  await paystackMoves("processing");
  await paystackMoves("failed");
  await dispute("create");
  await dispute("remind");

  const [, ...messages] = db
    .select()
    .from(outbox)
    .all()
    .map((mail) => compose(mail));
  expect(messages).toMatchObject([
    { paragraphs: [expect.stringContaining("sent ₦5,000 back")] },
    { heading: "A refund has not reached the buyer" },
    { heading: "A buyer has disputed a payment" },
  ]);
});
