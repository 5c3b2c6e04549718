import { beforeEach, expect, test } from "vitest";
import { enterCustomer, setTerms } from "~/domain/customers/changes";
import { anonymiseOrders } from "~/domain/orders/anonymise";
import { addAddress, setAddress } from "~/domain/orders/fulfilling/address";
import { countToPack, findParcels } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findLinkedOrder } from "~/domain/orders/link";
import { trackOrder } from "~/domain/orders/tracking";
import { findOrder } from "~/domain/orders/view";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { saveZone } from "~/domain/pricing/zones";
import { orderChatLink } from "~/lib/orders/link";
import { reasonsToWait } from "~/lib/orders/packing";
import { aProduct, aUser, checkOut, naira, putInCart } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { withShop } from "../../support/shop";
import { offerEveryWay, orderByChat, orderUnpaid } from "../../support/ways-to-pay";

withShop();
let product;

beforeEach(() => {
  saveZone({
    name: "Lagos",
    states: ["Lagos"],
    areas: [],
    fee: naira(1500),
    freeAbove: null,
    days: 2,
    pickup: false,
  });
  offerEveryWay();
  product = aProduct({ stock: 2 });
});

const linked = (id) => findLinkedOrder(findOrder(id).linkToken);

test("an order from a chat gets its delivery fee with its address, which is given once", () => {
  const id = orderByChat(product, { discount: naira(500) });
  expect(linked(id)).toMatchObject({ total: naira(4500), feePending: true, address: null });

  addAddress(id, ADDRESS);
  expect(linked(id)).toMatchObject({ total: naira(6000), customerName: "Sample Buyer" });
  expect(() => addAddress(id, { ...ADDRESS, address: "Elsewhere" })).toThrow("contact us");
});

test("an agreed delivery fee stands, whatever the address", () => {
  const id = orderByChat(product, { deliveryFee: naira(700) });
  addAddress(id, ADDRESS);
  expect(linked(id).total).toBe(naira(5700));
});

test.each([
  ["stands where it is offered", {}, "on-delivery"],
  ["ends outside its zones", { onDeliveryZones: [] }, "transfer"],
  ["ends when the fee passes the cap", { onDeliveryCap: naira(6000) }, "transfer"],
  ["gives way to a card without transfers", { onDeliveryZones: [], transfer: false }, "paystack"],
])("pay on delivery agreed before the address %s", (_, settings, paymentMethod) => {
  offerEveryWay();
  const id = orderByChat(product, { method: "on-delivery" });
  offerEveryWay(settings);
  addAddress(id, ADDRESS);

  const stands = paymentMethod === "on-delivery";
  expect(linked(id)).toMatchObject({ paymentMethod, payBy: stands ? null : expect.any(Number) });
  expect(countToPack("ready")).toBe(stands ? 1 : 0);
});

test("staff add an address with its fee, and correct it at the same total until it ships", () => {
  const [id, staff] = [orderByChat(product), aUser({ role: "staff" })];
  const elsewhere = { ...ADDRESS, state: "Oyo", phone: "+2348030000001" };
  setAddress(id, ADDRESS, staff.id);
  setAddress(id, elsewhere, staff.id);
  expect(linked(id)).toMatchObject({
    address: elsewhere,
    phone: elsewhere.phone,
    total: naira(6500),
  });

  setOrderStatus(id, "shipped");
  expect(() => setAddress(id, ADDRESS, staff.id)).toThrow("yet to ship");
});

test("a paid order with no address is not shipped unasked", () => {
  const orderId = orderByChat(product);
  confirmTransfer({ orderId, amount: naira(5000), bankReference: "AB12" });
  expect(findParcels([orderId]).flatMap(reasonsToWait)).toEqual(["It has no address yet."]);
});

test("the link's message asks only for what is left to do", () => {
  const orderId = orderByChat(product);
  const message = () =>
    new URL(orderChatLink("link", linked(orderId), { name: "A", origin: "" })).searchParams.get(
      "text",
    );

  expect(message()).toContain("for ₦5,000 and delivery. Add your address and pay here:");
  addAddress(orderId, ADDRESS);
  expect(message()).toContain("for ₦6,500. Pay for it and follow it here:");
  confirmTransfer({ orderId, amount: naira(6500), bankReference: "AB12" });
  expect(message()).toContain("for ₦6,500. Follow it here:");
});

test("an order from a chat cannot take stock that a checkout holds", () => {
  const customer = aUser();
  putInCart(customer, product, 2);
  checkOut(customer);
  expect(() => orderByChat(product)).toThrow("Only 0 of Shea Butter in stock");
});

test("only a placed order's whole token opens it", () => {
  const customer = aUser();
  putInCart(customer, product);
  expect(linked(checkOut(customer))).toBeUndefined();

  const { id, number, linkToken } = findOrder(orderByChat(product));
  expect(linkToken).toMatch(/^[0-9a-f]{48}$/);
  for (const guess of ["", "%", id, number, linkToken.slice(0, -1)]) {
    expect(findLinkedOrder(guess)).toBeUndefined();
  }
});

test("a closed account's order keeps its details only while it is owing", () => {
  const customer = aUser();
  const orderId = orderUnpaid("transfer", product, { customer });
  setOrderStatus(orderId, "delivered");
  claimTransfer(orderId, "Sample sender");
  expect(anonymiseOrders(customer.id)).toBe(1);

  confirmTransfer({ orderId, amount: naira(6500), bankReference: "AB12" });
  expect(anonymiseOrders(customer.id)).toBe(0);
  const shown = JSON.stringify(linked(orderId));
  for (const detail of [customer.email, ADDRESS.phone, ADDRESS.address, "Sample Buyer", "sender"]) {
    expect(shown).not.toContain(detail);
  }
});

test("a chat message names what is still owing, and carries the link", () => {
  const orderId = orderByChat(product, { address: ADDRESS });
  confirmTransfer({ orderId, amount: naira(6000), bankReference: "AB12" });
  const order = linked(orderId);

  const url = new URL(
    orderChatLink("paid", order, { name: "A & B", origin: "https://shop.example" }),
  );
  expect(url.pathname).toBe("/2348021234567");
  expect(url.searchParams.get("text")).toBe(
    `Hello from A & B. We have received ₦6,000 for order #${order.number}, thank you. ₦500 is still to pay. Your receipt: https://shop.example/o/${order.linkToken}`,
  );
});

test("tracking says that an order waits for its payment only if its parcel does", () => {
  const awaitsPayment = (id) =>
    trackOrder({ orderNumber: findOrder(id).number, phone: ADDRESS.phone }).awaitsPayment;
  const cream = aProduct();
  const { id: customerId } = enterCustomer({ name: "Sample reseller", phone: ADDRESS.phone });
  expect(awaitsPayment(orderByChat(cream, { customerId }))).toBe(true);

  setTerms(customerId, { daysToPay: 14 }, null);
  expect(awaitsPayment(orderByChat(cream, { customerId }))).toBe(false);
});
