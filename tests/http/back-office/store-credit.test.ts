import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { moneyBreaches } from "~/domain/consistency";
import { customerRow, updateCustomer } from "~/domain/customers/records";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { orderLineRows, orderRow } from "~/domain/orders/records";
import { confirmTransfer, recordCash, spendStoreCredit } from "~/domain/payments/by-hand";
import { undoPayment } from "~/domain/payments/undo";
import { recordRefundAsCredit } from "~/domain/refunds/request";
import { findLogin } from "~/domain/users/users";
import { aProduct, buy, naira } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay, orderByChat } from "../../support/ways-to-pay";

const shop = withServedShop();
let owner, butter;

beforeAll(async () => {
  offerEveryWay({ guestCheckout: true });
  owner = await visitor(shop).loggedIn(shop.admin);
  butter = aProduct({ stock: 200 });
});

const read = async (browser, path) => wordsOf(await browser.get(path));
const creditOf = (orderId) => customerRow(orderRow(orderId).customerId).storeCredit;
const chat = (email) => orderByChat(butter, { phone: undefined, email, deliveryFee: 0 });

/** Someone who sent too much for a ₦5,000 order, and left the rest with the shop. */
function withCredit(amount) {
  const email = `${randomUUID()}@example.com`;
  const orderId = chat(email);
  confirmTransfer({ orderId, amount: naira(5000) + amount });
  recordRefundAsCredit({ orderId, part: "due" });
  return { email, orderId, id: orderRow(orderId).customerId };
}

async function loginOf({ email }) {
  const browser = visitor(shop);
  await browser.register(email);
  return { browser, userId: findLogin(email).user.id };
}

async function atPayment(browser, email, quantity = 1) {
  await browser.post("/cart", { intent: "add", productId: butter.id, quantity });
  const { location } = await browser.post("/checkout", { ...ADDRESS, email });
  const page = await browser.get(location);
  const shown = page.text.match(/name="shown" value="(\w+)"/)[1];
  return {
    id: location.split("/").pop(),
    words: wordsOf(page),
    press: (fields) => browser.post(location, { shown, ...fields }),
  };
}

test("a card refund kept as credit moves no money, once, and everyone reads so", async () => {
  const id = await buy(shop.gateway, butter);
  const page = `/admin/orders/${id}/refund`;
  expect(await read(owner, page)).toContain("Keep it as store credit");
  expect(await read(owner, `${page}?by=credit`)).toContain("Credit ₦5,000");

  const form = { intent: "all", refundsSeen: 0, amountSeen: naira(5000), asCredit: "on" };
  const { location } = await owner.post(page, form);
  expect(await read(owner, location)).toContain("₦5,000 kept as store credit");
  await owner.post(page, form);

  expect([creditOf(id), shop.gateway.books.refunds.all()]).toEqual([naira(5000), []]);
  const link = await read(visitor(shop), `/o/${orderRow(id).linkToken}`);
  expect(link).toContain("Kept as your store credit −₦5,000");
  expect(link).not.toMatch(/Sent back to you|₦5,000 refunded/);
  const invoice = await read(owner, `/admin/orders/${id}/invoice`);
  expect(invoice).toContain("₦5,000 kept as store credit");
  expect(invoice).not.toContain("₦5,000 refunded");
  expect(await read(owner, "/admin/payments")).toContain("Store credit owed ₦5,000");
  expect(await read(owner, "/admin/reports")).toContain("Owed at the end ₦5,000");
});

test("a receipt does not call store credit a refund", async () => {
  const { orderId } = withCredit(naira(700));
  const receipt = await read(owner, `/admin/counter/${orderId}`);
  expect(receipt).toContain("Kept as store credit ₦700");
  expect(receipt).not.toContain("Refunded ₦700");
});

test("a customer's page lists an order at what it is worth after a refund", async () => {
  const id = await buy(shop.gateway, butter, { quantity: 3 });
  const [line] = orderLineRows(id);
  recordRefundAsCredit({ orderId: id, part: { lines: [{ id: line.id, units: 1 }] } });
  const { customerId, number } = orderRow(id);
  expect(await read(owner, `/admin/customers/${customerId}`)).toMatch(
    new RegExp(`#${number} · \\d+ \\w+ \\d+ ₦10,000`),
  );
});

test("a cancelled order gives its cash back by hand and its credit back as credit", async () => {
  const orderId = chat(withCredit(naira(2000)).email);
  spendStoreCredit({ orderId, amount: naira(2000) });
  recordCash({ orderId, amount: naira(3000) });
  cancelOrder(orderId, {});

  const page = `/admin/orders/${orderId}/refund`;
  expect(await read(owner, page)).toMatch(/₦2,000 was paid from store credit.*refunded ₦3,000/);
  await owner.post(page, { intent: "all", refundsSeen: 0, byHand: "on" });
  expect(await read(owner, page)).toContain("Credit ₦2,000");
  await owner.post(page, { intent: "all", refundsSeen: 1, asCredit: "on" });
  expect([creditOf(orderId), orderRow(orderId).refundDue]).toEqual([naira(2000), 0]);
});

test("credit cannot be overspent, and comes back when its payment is undone", () => {
  const orderId = chat(withCredit(naira(2000)).email);
  const spend = (amount) => spendStoreCredit({ orderId, amount });
  expect(() => spend(naira(2001))).toThrow("Only ₦2,000 of store credit is left");
  undoPayment(spend(naira(2000)).id);
  expect([creditOf(orderId), orderRow(orderId).owing]).toEqual([naira(2000), naira(5000)]);
  expect(moneyBreaches()).toEqual([]);
});

test("typing a reseller's email, as a guest or a new login, gets nothing of theirs", async () => {
  const reseller = withCredit(naira(9000));
  updateCustomer(reseller.id, { discountPercent: 20, daysToPay: 14 });

  for (const browser of [visitor(shop), (await loginOf(reseller)).browser]) {
    const { id, words, press } = await atPayment(browser, reseller.email);
    expect(words).not.toMatch(/store credit|Standing|14 days/);
    await press({ credit: naira(5000) });
    await press({ method: "transfer" });
    expect(orderRow(id)).toMatchObject({ owing: naira(5000), dueAt: null });
  }
  expect(creditOf(reseller.orderId)).toBe(naira(9000));
});

test("a joined login gets its discount, spends its credit once, and has days for the rest", async () => {
  const reseller = withCredit(naira(3000));
  const { browser, userId } = await loginOf(reseller);
  updateCustomer(reseller.id, { discountPercent: 20, daysToPay: 14, userId });
  expect(await read(browser, "/profile")).toContain("You have ₦3,000 of store credit");

  const { id, words, press } = await atPayment(browser, reseller.email, 2);
  expect(words).toMatch(/Standing 20%.*Use ₦3,000 of store credit.*the other ₦5,000.*14 days/);
  const stale = await press({ credit: naira(4000) });
  expect(await read(browser, stale.location)).toContain("nothing was spent");

  const { location } = await press({ credit: naira(3000) });
  await press({ credit: naira(3000) });
  expect(await read(browser, location)).toContain("₦5,000 to pay by");
  expect(orderRow(id)).toMatchObject({ paid: naira(3000), payBy: null, waitsFor: [] });
  expect(creditOf(id)).toBe(0);
  expect(await read(owner, "/admin/payments")).not.toContain("Short payments");
});
