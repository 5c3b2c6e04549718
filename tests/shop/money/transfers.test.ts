import { beforeEach, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { auditEntries } from "~/db/schema";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { listOrders } from "~/domain/orders/list";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { findOrder } from "~/domain/orders/view";
import { listMail } from "~/domain/outbox";
import { markAttemptFailed, startAttempt } from "~/domain/payments/attempts";
import { listAwaitedTransfers } from "~/domain/payments/awaited";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { savePaymentSettings } from "~/domain/payments/settings";
import { claimTransfer, rejectClaim } from "~/domain/payments/transfer-claims";
import { undoPayment } from "~/domain/payments/undo";
import {
  claimedTransfers,
  notYetPaid,
  refundsOwed,
  shortPayments,
} from "~/domain/reports/money-owed";
import { totalSales } from "~/domain/reports/sales";
import { onHand } from "~/domain/stock/ledger";
import { NO_ACTOR } from "~/lib/audit";
import { HOUR, MINUTE } from "~/lib/clock";
import { runDueJobs } from "~/workflows/jobs/loop";
import { previewMail } from "~/workflows/mail/preview";
import { confirmPayment } from "~/workflows/payments/confirm";
import { refundByHand, sendRefund } from "~/workflows/payments/refund";
import {
  aProduct,
  aUser,
  buy,
  checkOut,
  mailTo,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { payByCard, paymentOf, refund, REFUND_FAULTS, unitsOf } from "../../support/money";
import { change } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { ACCOUNT, offerEveryWay, orderByChat, orderUnpaid } from "../../support/ways-to-pay";

const FIRST_PAGE = { page: 1, size: 10 };

const shop = withShop();
let product, customer, orderId;

beforeEach(() => {
  offerEveryWay();
  product = aProduct({ price: naira(23_500), stock: 30 });
  customer = aUser();
  orderId = orderUnpaid("transfer", product, { customer });
});

const balance = () => findOrder(orderId).balance;
const confirm = (amount, bankReference = "FT-2701 abc", id = orderId) =>
  confirmTransfer({ orderId: id, amount: naira(amount), bankReference });

async function statusAfter(time) {
  letTimePass(time);
  await runDueJobs();
  return findOrder(orderId).status;
}

test("the order takes stock, and its mail says where to pay and by when", () => {
  const order = findOrder(orderId);
  expect(order).toMatchObject({ status: "processing", paymentMethod: "transfer" });
  expect(onHand(product.stockItemId)).toBe(29);

  const [mail] = listMail({ search: customer.email }, { page: 1, size: 5 }).items;
  const { subject, text } = previewMail(mail);
  expect(subject).toContain("waiting for your payment");
  for (const words of [ACCOUNT.accountNumber, "₦23,500", "Lagos time", `/o/${order.linkToken}`]) {
    expect(text).toContain(words);
  }
});

test("a claim pays nothing, and waits before the owner until it is confirmed", () => {
  claimTransfer(orderId, "Sample sender");
  expect(balance()).toMatchObject({ isPaid: false, owing: naira(23_500) });
  expect(claimedTransfers()).toMatchObject({ count: 1, amount: naira(23_500) });
  expect(notYetPaid().count).toBe(0);

  confirm(23_500);
  expect(balance().isPaid).toBe(true);
  expect(claimedTransfers().count).toBe(0);
  expect(mailTo(customer)).toEqual(["order-placed", "payment-received"]);
});

test("a short payment leaves the rest owing, which a card can pay", async () => {
  const { id: paymentId } = confirm(20_000);
  expect(balance()).toMatchObject({ isPaid: false, owing: naira(3500) });
  expect(shortPayments()).toMatchObject({ count: 1, amount: naira(3500) });
  await expect(refundByHand({ paymentId })).rejects.toThrow("cancel it first");

  const reference = await startPaying(orderId);
  await shop.gateway.pay(reference);
  await confirmPayment(reference);
  expect(balance()).toMatchObject({ isPaid: true, paid: naira(23_500) });
});

test("an overpayment is a refund due, and sending it back takes nothing off sales", async () => {
  const { id: paymentId } = confirm(25_000);
  expect(refundsOwed()).toMatchObject({ count: 1, amount: naira(1500) });
  await expect(sendRefund({ paymentId })).rejects.toThrow("did not come through it");

  await refundByHand({ paymentId, part: { extra: naira(1500) } });
  expect(balance()).toMatchObject({ isPaid: true, refundDue: 0 });
  expect(totalSales()).toBe(naira(23_500));
  expect(() => undoPayment(paymentId)).toThrow("cannot be undone");
});

test.each(["processing", "shipped"])(
  "a transfer on a %s order is not undone while Paystack has yet to answer about a refund",
  async (status) => {
    const transfer = confirm(20_000);
    const card = await payByCard(shop.gateway, orderId);
    setOrderStatus(orderId, status, NO_ACTOR);
    shop.gateway.fault = REFUND_FAULTS.neverArrives;
    await sendRefund({ paymentId: card.id, part: { extra: naira(1000) } });

    expect(() => undoPayment(transfer.id)).toThrow("cannot be undone");
  },
);

test.each([
  "FT-2701 abc",
  "ft2701ABC",
  " F T 2701/a.b.c ",
  "ＦＴ２７０１ＡＢＣ",
  "FT\u200b2701\u00a0ABC",
])("a bank reference typed again as %j pays for nothing", (typed) => {
  confirm(20_000);
  const other = orderUnpaid("transfer", product);
  const used = `already on order #${findOrder(orderId).number}`;
  expect(() => confirm(23_500, typed, other)).toThrow(used);
  expect(() => confirm(3500, typed)).toThrow(used);
});

test("a mistake can be undone, which frees its reference", () => {
  undoPayment(confirm(235_000).id);
  expect(balance()).toMatchObject({ paid: 0, refundDue: 0 });
  confirm(23_500);
  expect(balance().isPaid).toBe(true);
});

test("confirming, refunding and changing the bank details are audited", async () => {
  const { id: actorId } = aUser({ role: "admin" });
  const { id } = confirmTransfer({
    orderId,
    amount: naira(23_500),
    bankReference: "AB12",
    actorId,
  });
  await refundByHand({ paymentId: id, actorId });
  savePaymentSettings({ hoursToPay: 2 }, actorId);
  savePaymentSettings({ accountNumber: "9999999999" }, actorId);

  const entries = db.select().from(auditEntries).all();
  expect(
    entries.filter((entry) => entry.actorId === actorId).map((entry) => entry.message),
  ).toEqual([
    expect.stringContaining("₦23,500 received by transfer"),
    expect.stringContaining("made by hand"),
    expect.stringMatching(/0123456789 → .*9999999999/),
  ]);
});

describe("the deadline", () => {
  test("cancels and restocks an unclaimed order, and late money is a refund due", async () => {
    expect(await statusAfter(23 * HOUR)).toBe("processing");
    expect(await statusAfter(HOUR)).toBe("cancelled");
    expect(onHand(product.stockItemId)).toBe(30);

    expect(() => claimTransfer(orderId)).toThrow("not waiting for a transfer");
    confirm(23_500);
    expect(refundsOwed().amount).toBe(naira(23_500));
  });

  test.each([
    ["claimed", () => claimTransfer(orderId)],
    ["paid in part", () => confirm(100)],
  ])("spares an order that is %s", async (_, act) => {
    act();
    expect(await statusAfter(100 * HOUR)).toBe("processing");
  });

  test("spares a parcel that has left", async () => {
    setOrderStatus(orderId, "shipped");
    expect(await statusAfter(100 * HOUR)).toBe("shipped");
  });

  test("waits for a buyer who is on Paystack's page", async () => {
    letTimePass(24 * HOUR - MINUTE);
    await startPaying(orderId);
    expect(await statusAfter(2 * MINUTE)).toBe("processing");
    expect(await statusAfter(HOUR)).toBe("cancelled");
  });

  test("waits for one whose first card was declined", async () => {
    letTimePass(24 * HOUR - MINUTE);
    markAttemptFailed(startAttempt(orderId).reference);
    expect(await statusAfter(2 * MINUTE)).toBe("processing");
    expect(await statusAfter(HOUR)).toBe("cancelled");
  });

  test("starts again when a claim proves false", async () => {
    claimTransfer(orderId);
    await statusAfter(30 * HOUR);
    rejectClaim(orderId);
    expect(mailTo(customer)).toContain("transfer-not-found");
    expect(await statusAfter(23 * HOUR)).toBe("processing");
    expect(await statusAfter(HOUR)).toBe("cancelled");
  });
});

describe("unpaid orders", () => {
  const phoned = (number) => ({ address: { ...ADDRESS, phone: `+23480300000${number}` } });

  test.each([
    ["buyer", (index) => ({ customer, ...phoned(10 + index) })],
    ["phone", () => ({})],
  ])("are three at most for one %s, until one is settled", (_, who) => {
    orderUnpaid("transfer", product, who(1));
    orderUnpaid("on-delivery", product, who(2));
    expect(() => orderUnpaid("transfer", product, who(3))).toThrow("3 orders that are not paid");
    cancelOrder(orderId, {});
    expect(findOrder(orderUnpaid("transfer", product, who(4))).status).toBe("processing");
  });

  test("are not placed from a lapsed checkout, or by a way that is off", () => {
    putInCart(customer, product);
    const checkout = checkOut(customer);
    offerEveryWay({ transfer: false });
    expect(() => placeUnpaid(checkout, "transfer")).toThrow("does not take bank transfers");
    letTimePass(HOUR);
    expect(() => placeUnpaid(checkout, "on-delivery")).toThrow("expired");
  });
});

describe("a card payment that Paystack cannot send back", () => {
  test("is refunded by hand, with its items restocked", async () => {
    const id = await buy(shop.gateway, product);
    shop.gateway.fault = REFUND_FAULTS.refused;
    await expect(refund(id)).rejects.toThrow("refused");

    await refundByHand({ paymentId: paymentOf(id).id, part: unitsOf(id, 1), restock: true });
    expect(paymentOf(id)).toMatchObject({ refundable: 0, canResolve: false });
    expect(onHand(product.stockItemId)).toBe(29);
  });

  test("is not, if the unanswered refund did arrive", async () => {
    const id = await buy(shop.gateway, product);
    shop.gateway.fault = REFUND_FAULTS.answerLost;
    await refund(id, { part: { extra: naira(1000) } });
    const again = refundByHand({ paymentId: paymentOf(id).id, part: { extra: naira(1000) } });
    await expect(again).rejects.toThrow("did reach Paystack");
  });
});

test("a claim on an order that went up and was then cancelled has one amount on both screens", () => {
  const owner = aUser({ role: "admin" });
  claimTransfer(orderId);
  change(orderId, owner, [[product, 2]]);
  cancelOrder(orderId, { actorId: owner.id });

  expect(listAwaitedTransfers("", FIRST_PAGE).amount).toBe(naira(23_500));
  expect(claimedTransfers().amount).toBe(naira(23_500));
});

test.each(["Ọlá", "ola"])("an awaited transfer is found by %s, as its order is", (search) => {
  orderByChat(product, { name: "Ọlá Sample" });
  expect(listOrders(FIRST_PAGE, { search }).total).toBe(1);
  expect(listAwaitedTransfers(search, FIRST_PAGE).items).toMatchObject([
    { customerName: "Ọlá Sample" },
  ]);
});
