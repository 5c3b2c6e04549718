import { expect, test, vi } from "vitest";
import { archiveOrder, restoreOrder } from "~/domain/orders/archive";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { listOrders } from "~/domain/orders/list";
import { findOrder, findOwnOrder } from "~/domain/orders/view";
import { findPayment } from "~/domain/payments/attempts";
import { countPaymentProblems, resolvePayment } from "~/domain/payments/problems";
import { bestSellers, salesByDay, totalSales } from "~/domain/reports/sales";
import { lowStock } from "~/domain/reports/stock";
import { openTasks } from "~/domain/reports/tasks";
import { onHand } from "~/domain/stock/ledger";
import { DAY } from "~/lib/clock";
import { formatDate } from "~/lib/dates";
import { orderFiltersFrom } from "~/lib/schemas/orders";
import { confirmPayment } from "~/workflows/payments/confirm";
import { sendRefund } from "~/workflows/payments/refund";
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
import { refund } from "../../support/money";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const PRICE = naira(5000);

const anOrder = (changes) => buy(shop.gateway, aProduct({ price: PRICE }), changes);

function listed(query = {}) {
  const filters = orderFiltersFrom(new URLSearchParams(query));
  return listOrders({ page: 1, size: 25 }, filters).items.map((order) => order.id);
}

test("cancelling an order that never shipped restocks it once, and is final", async () => {
  const [product, customer] = [aProduct({ stock: 3 }), aUser()];
  const id = await buy(shop.gateway, product, { customer, quantity: 2 });
  setOrderStatus(id, "cancelled");
  setOrderStatus(id, "cancelled");

  expect(onHand(product.stockItemId)).toBe(3);
  expect(findOrder(id).balance.refundDue).toBe(2 * PRICE);
  expect(mailTo(customer)).toEqual(["order-placed", "order-cancelled"]);
  expect([totalSales(), bestSellers(5)]).toEqual([0, []]);
  expect(() => setOrderStatus(id, "processing")).toThrow("cannot be changed");
});

test.each([
  [false, 2],
  [true, 3],
])("an order that ever shipped, with returned %s, leaves %i in stock", async (returned, left) => {
  const product = aProduct({ stock: 3 });
  const id = await buy(shop.gateway, product);
  setOrderStatus(id, "shipped");
  letTimePass(DAY);
  setOrderStatus(id, "processing");
  cancelOrder(id, { returned });
  expect(onHand(product.stockItemId)).toBe(left);
});

test("a checkout cannot be shipped, cancelled or deleted", () => {
  const customer = aUser();
  putInCart(customer, aProduct());
  const id = checkOut(customer);
  for (const act of [
    () => setOrderStatus(id, "shipped"),
    () => cancelOrder(id, {}),
    () => archiveOrder(id),
  ]) {
    expect(act).toThrow("Order not found");
  }
  expect(listed()).toEqual([]);
});

test("a deleted order leaves the list, but not the books or its buyer", async () => {
  const customer = aUser();
  const id = await anOrder({ customer });
  archiveOrder(id);
  expect([listed(), listed({ status: "deleted" }), totalSales()]).toEqual([[], [id], PRICE]);
  expect(findOwnOrder(customer.id, id).id).toBe(id);

  restoreOrder(id);
  expect(listed()).toEqual([id]);
});

test("deleting an order does not hide the refund that it is due", async () => {
  const id = await anOrder();
  cancelOrder(id, {});
  archiveOrder(id);
  expect(listed({ payment: "refund-due" })).toEqual([id]);
  expect(openTasks()).toMatchObject([{ label: "Refunds due", count: 1 }]);
});

test("an order is found by its number, name, phone or email, however they are typed", async () => {
  await anOrder({ customer: aUser({ email: "other@example.com" }) });
  const address = { ...ADDRESS, firstName: "Ọlá", lastName: "O'Sample", phone: "+2349035550123" };
  const id = await anOrder({ address, customer: aUser({ email: "ola_1@example.com" }) });
  const { number } = findOrder(id);

  const searches = [
    `#${number}`,
    number.toLowerCase(),
    "ola o'sam",
    "ỌLÁ",
    "0903 555 0123",
    "+234 903-555",
    "0123",
    " OLA_1@ ",
  ];
  for (const search of searches) expect(listed({ search }), search).toEqual([id]);
  for (const search of ["%", "o_her", "\\", '"', "( - )"])
    expect(listed({ search }), search).toEqual([]);
});

test("filters by status and payment combine, and nonsense is ignored", async () => {
  const [shipped, due, refunded] = [await anOrder(), await anOrder(), await anOrder()];
  setOrderStatus(shipped, "shipped");
  cancelOrder(due, {});
  await refund(refunded);

  expect(listed({ status: "shipped", payment: "paid" })).toEqual([shipped]);
  expect(listed({ status: "processing", payment: "paid" })).toEqual([]);
  expect(listed({ payment: "refund-due" })).toEqual([due]);
  expect(listed({ payment: "refunded" })).toEqual([refunded]);
  expect(listed({ payment: "pending" })).toEqual([]);
  expect(listed({ status: "checkout", payment: "x", from: "2027-02-30" })).toHaveLength(3);
});

test("an order paid at 23:30 UTC on 31 December is in January's books", async () => {
  vi.setSystemTime("2026-12-31T23:30:00Z");
  const id = await anOrder();

  expect(listed({ to: "2026-12-31" })).toEqual([]);
  expect(listed({ from: "2027-01-01", to: "2027-01-01" })).toEqual([id]);
  expect(salesByDay(2).map(({ day, sales }) => [formatDate(day), sales])).toEqual([
    ["31 Dec 2026", 0],
    ["1 Jan 2027", PRICE],
  ]);
});

test("low stock lists what is on sale and nearly gone, emptiest first", () => {
  aProduct({ name: "Few", stock: 5, sizes: ["S", "L"] });
  aProduct({ name: "None", stock: 0 });
  aProduct({ name: "Plenty", stock: 6 });
  aProduct({ name: "Draft", stock: 0, draft: true });
  expect(lowStock(1)).toMatchObject({ total: 2, products: [{ name: "None", left: 0 }] });
});

async function unusablePayment(changes) {
  const customer = aUser();
  putInCart(customer, aProduct());
  const reference = await startPaying(checkOut(customer));
  await shop.gateway.pay(reference, changes);
  await confirmPayment(reference);
  return findPayment(reference);
}

test("unusable money is a problem until it is refunded or resolved", async () => {
  const short = await unusablePayment({ amount: PRICE - 1 });
  const dollars = await unusablePayment({ currency: "USD" });
  expect(countPaymentProblems()).toBe(2);

  await sendRefund({ paymentId: short.id });
  expect(countPaymentProblems()).toBe(1);
  resolvePayment(dollars.id, "Refunded on Paystack's dashboard");
  expect(countPaymentProblems()).toBe(0);
});

test("money settled outside the shop cannot be refunded as well", async () => {
  const { id } = await unusablePayment({ amount: PRICE - 1 });
  resolvePayment(id, "Sent back by transfer");
  await expect(sendRefund({ paymentId: id })).rejects.toThrow("marked as resolved");
});

test("one buyer cannot hold more than 100 units, over all lines", () => {
  const customer = aUser();
  putInCart(customer, aProduct({ stock: 500 }), 100);
  expect(findOrder(checkOut(customer)).status).toBe("checkout");
  putInCart(customer, aProduct());
  expect(() => checkOut(customer)).toThrow("at most 100 items");
});
