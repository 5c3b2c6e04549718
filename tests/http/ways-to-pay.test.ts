import { beforeAll, expect, test } from "vitest";
import { findOrderDetail } from "~/domain/orders/detail";
import { findLinkedOrder } from "~/domain/orders/link";
import { findOrder } from "~/domain/orders/view";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { getSettings } from "~/domain/settings";
import { orderPlaced } from "~/workflows/mail/templates/orders";
import { hashPassword } from "~/workflows/users/passwords";
import { apiOf, checkoutOf } from "../support/api-client";
import { aProduct, aUser, naira } from "../support/factories";
import { ADDRESS, PASSWORD } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { ACCOUNT, offerEveryWay, orderByChat } from "../support/ways-to-pay";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

const linkOf = (id) => `/o/${findOrder(id).linkToken}`;

async function guestWithCart() {
  const guest = visitor(shop);
  await guest.post("/cart", { intent: "add", productId: aProduct().id });
  return guest;
}

async function payAt(gatewayPage, orderId, who) {
  expect(gatewayPage.status).toBe(303);
  const { reference } = findOrderDetail(orderId).payments.at(-1);
  await shop.gateway.pay(reference);
  return who.get(`/checkout/return?reference=${reference}`);
}

test("a live shop starts with Paystack alone, and sends guests to log in", async () => {
  const customer = await guestWithCart();
  expect((await customer.get("/checkout")).location).toBe("/login?redirect=checkout");

  await customer.register();
  const { location } = await customer.post("/checkout", ADDRESS);
  expect((await customer.get(location)).text).not.toMatch(/bank transfer|on delivery/i);
  for (const method of ["transfer", "on-delivery", "cash"]) {
    expect((await customer.post(location, { method })).location).toBe(location);
  }
  expect(findOrder(location.split("/").at(-1)).status).toBe("checkout");
});

test("the owner cannot switch on a way to pay without what it needs", async () => {
  const save = (fields) =>
    owner.post("/admin/settings/payments", { hoursToPay: 24, onDeliveryCap: "50,000", ...fields });
  expect((await save({ transfer: "on" })).text).toContain("Transfers need the bank");
  expect((await save({ ...ACCOUNT, accountNumber: "123" })).text).toContain("has 10 digits");
  expect((await save({ onDelivery: "on" })).text).toContain("Choose where buyers may pay");

  await save({ transfer: "on", ...ACCOUNT, accountNumber: "012 345 6789" });
  expect(getSettings("payments")).toMatchObject({ transfer: true, onDelivery: false, ...ACCOUNT });
});

test("no day of delivery is promised until the order has an address", async () => {
  offerEveryWay();
  const id = orderByChat(aProduct());
  confirmTransfer({ orderId: id, amount: naira(5000) });
  const { number, phone } = findOrderDetail(id);
  const customer = visitor(shop);
  const promises = async () => {
    const pages = [
      await customer.get(linkOf(id)),
      await customer.post("/track", { orderNumber: number, phone }),
      await owner.get(`/admin/orders/${id}`),
    ];
    const mail = orderPlaced(findOrder(id)).paragraphs.join();
    return [...pages.map(wordsOf), mail].map((words) =>
      /Estimated delivery|Expected by/.test(words),
    );
  };
  expect(await promises()).toEqual([false, false, false, false]);

  await customer.post(linkOf(id), { intent: "address", ...ADDRESS });
  expect(await promises()).toEqual([true, true, true, true]);
});

test("the link is private, takes the address, and asks for an email before a card", async () => {
  offerEveryWay();
  const id = orderByChat(aProduct());
  const [link, customer] = [linkOf(id), visitor(shop)];

  const { headers, text } = await customer.get(link);
  expect(headers.get("Cache-Control")).toBe("private, no-store");
  expect(headers.get("X-Robots-Tag")).toContain("noindex");
  expect(text).toContain("Where should we send it?");
  expect(text).not.toContain(ACCOUNT.accountNumber);
  expect((await customer.get(`/o/${"0".repeat(48)}`)).status).toBe(404);

  await customer.post(link, { intent: "address", ...ADDRESS });
  expect((await customer.get(link)).text).toContain(ACCOUNT.accountNumber);
  expect((await customer.post(link, { intent: "card" })).text).toContain("Email is required");

  const gatewayPage = await customer.post(link, { intent: "card", email: "payer@example.com" });
  expect((await payAt(gatewayPage, id, customer)).location).toBe(link);
  expect(findOrder(id)).toMatchObject({ email: "payer@example.com", balance: { isPaid: true } });
  const paid = (await customer.get(link)).text;
  expect(paid).toContain("Thank you. We have your payment.");
  expect(paid).toContain("Receipt");
  expect(shop.output()).not.toContain(link);
});

test("a guest, once allowed, pays by card and lands on the link that is theirs alone", async () => {
  offerEveryWay({ guestCheckout: true });
  const [guest, stranger] = [await guestWithCart(), await guestWithCart()];
  expect((await guest.post("/checkout", ADDRESS)).text).toContain("Email is required");

  const { location } = await guest.post("/checkout", { ...ADDRESS, email: "Guest@example.com" });
  const id = location.split("/").at(-1);
  expect((await stranger.get(location)).status).toBe(404);
  expect((await stranger.post(location, { method: "transfer" })).status).toBe(404);

  expect((await payAt(await guest.post(location), id, guest)).location).toBe(linkOf(id));
  expect(findOrder(id)).toMatchObject({ userId: null, email: "guest@example.com" });
});

test("choosing a transfer twice places one order", async () => {
  offerEveryWay({ guestCheckout: true });
  const guest = await guestWithCart();
  const { location } = await guest.post("/checkout", { ...ADDRESS, email: "twice@example.com" });
  const choose = () => guest.post(location, { method: "transfer" });
  const link = linkOf(location.split("/").at(-1));
  expect((await Promise.all([choose(), choose()])).map((one) => one.location)).toEqual([
    link,
    link,
  ]);
});

test("staff record cash, and only the owner confirms, undoes or refunds", async () => {
  const { email } = aUser({ role: "staff", passwordHash: await hashPassword(PASSWORD) });
  const staff = visitor(shop);
  await staff.logIn({ email, password: PASSWORD });
  const id = orderByChat(aProduct(), { address: ADDRESS });
  const transfer = { amount: "4,500", bankReference: "STAFF-1" };

  await staff.post(`/admin/orders/${id}/cash`, { amount: "1,000", owingSeen: naira(5000) });
  const [cash] = findOrderDetail(id).payments;
  for (const path of [
    `orders/${id}/transfer`,
    `payments/${cash.id}/undo`,
    `payments/${cash.id}/refund`,
  ]) {
    expect((await staff.post(`/admin/${path}`, transfer)).status).toBe(403);
  }

  await owner.post(`/admin/orders/${id}/transfer`, transfer);
  expect(findOrder(id).balance.refundDue).toBe(naira(500));
  await owner.post(`/admin/payments/${cash.id}/refund`, { intent: "excess", refundsSeen: 0 });
  expect(findOrder(id).balance).toMatchObject({ refunded: naira(500), refundDue: 0 });
});

test("the API places an order by a way that it knows, and takes any other for Paystack", async () => {
  offerEveryWay();
  const customer = await (await apiOf(shop)).register();
  const checkOut = (paymentMethod) =>
    customer.post("/checkout", { ...checkoutOf(aProduct()), paymentMethod });

  for (const name of ["Paystack", "PayPal", "Cash", 7, undefined]) {
    expect(await checkOut(name)).toMatchObject({ paymentMethod: "Paystack", payment: {} });
  }
  const { payment, orderLink } = await checkOut("bank transfer");
  expect(payment).toBeNull();
  expect(findLinkedOrder(orderLink.split("/").at(-1)).paymentMethod).toBe("transfer");
});
