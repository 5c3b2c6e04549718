import { eq } from "drizzle-orm";
import { afterEach, beforeEach, expect, test } from "vitest";
import { db } from "~/db/connection";
import { discounts } from "~/db/schema";
import { customersOf } from "~/domain/batches/recall";
import { getBatch } from "~/domain/batches/records";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { changeOrder } from "~/domain/orders/changing/change";
import { previewEdit } from "~/domain/orders/changing/preview";
import { editMark } from "~/domain/orders/changing/rules";
import { findOrderDetail } from "~/domain/orders/detail";
import { countToPack } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findLinkedOrder } from "~/domain/orders/link";
import { findOrder } from "~/domain/orders/view";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { saveZone } from "~/domain/pricing/zones";
import { totalSales } from "~/domain/reports/sales";
import { onHand } from "~/domain/stock/ledger";
import { findUser } from "~/domain/users/directory";
import { setDuties } from "~/domain/users/grants";
import { invoiceName } from "~/lib/orders/invoice";
import { describeMoney } from "~/lib/orders/standing";
import { confirmPayment } from "~/workflows/payments/confirm";
import { sendRefund } from "~/workflows/payments/refund";
import { aBatch } from "../../support/batches";
import { updateProduct } from "../../support/catalogue";
import { enter, TYPED_ADDRESS } from "../../support/counter";
import { aCode, aProduct, aUser, buy, mailTo, naira, startPaying } from "../../support/factories";
import { payByCard } from "../../support/money";
import { change } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { withShop } from "../../support/shop";
import { orderByChat } from "../../support/ways-to-pay";

const shop = withShop();
let owner, staff, cream, soap, balm;

beforeEach(() => {
  [owner, staff] = [aUser({ role: "admin" }), aUser({ role: "staff" })];
  cream = aProduct({ name: "Cream", price: naira(5000) });
  soap = aProduct({ name: "Soap", price: naira(3000) });
  balm = aProduct({ name: "Balm", price: naira(8000), stock: 2 });
});

const swap = (from, to) => [
  [from, 0],
  [to, 1],
];
const stock = () => [cream, soap, balm].map(({ stockItemId }) => onHand(stockItemId));

afterEach(() => expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]));

test("a swap for something dearer keeps the order, and leaves the difference owing", async () => {
  const customer = aUser();
  const id = await buy(shop.gateway, cream, { customer });
  const { number, linkToken, invoiceNumber } = findOrder(id);

  change(id, staff, swap(cream, balm));

  const order = findOrder(id);
  expect(order).toMatchObject({ number, linkToken, invoiceNumber, total: naira(8000) });
  expect([describeMoney(order), invoiceName(order)]).toEqual([
    "₦3,000 owing",
    "Invoice 000001, revision 1",
  ]);
  expect([stock(), countToPack("ready")]).toEqual([[10, 10, 1], 0]);
  expect(findLinkedOrder(linkToken).news).toMatchObject([
    { message: "Removed 1 × Cream. Added 1 × Balm. The total is now ₦8,000, and was ₦5,000." },
  ]);
  expect(mailTo(customer)).toEqual(["order-placed", "order-changed"]);

  await payByCard(shop.gateway, id);
  expect([describeMoney(findOrder(id)), countToPack("ready"), totalSales()]).toEqual([
    "Paid",
    1,
    naira(8000),
  ]);
});

test("staff lower a paid order only once the owner allows it", async () => {
  const id = await buy(shop.gateway, cream);
  expect(() => change(id, staff, swap(cream, soap))).toThrow("This takes ₦2,000 off an order");
  expect(stock()).toEqual([9, 10, 2]);

  setDuties(staff.id, { grants: ["lower-orders"] }, owner.id);
  change(id, findUser(staff.id), swap(cream, soap));
  expect(findOrder(id).balance).toMatchObject({ refundDue: naira(2000), isPaid: true });

  await sendRefund({ orderId: id, part: "due", actorId: owner.id });
  expect([describeMoney(findOrder(id)), totalSales()]).toEqual(["Paid", naira(3000)]);
  expect(findOrderDetail(id).credits).toEqual([]);
});

test("a line keeps its price and a code its rate, whatever they are today", async () => {
  const code = aCode({ percent: 10 });
  const id = await buy(shop.gateway, cream, { code: "GLOW" });
  updateProduct(cream.id, { price: naira(9000) });
  db.update(discounts).set({ percent: 50 }).where(eq(discounts.id, code.id)).run();

  change(id, staff, [[cream, 3]]);
  expect(findOrder(id)).toMatchObject({ subtotal: naira(15_000), discount: naira(1500) });
});

test("a form that was opened before another change, or is sent twice, changes nothing", () => {
  const id = orderByChat(cream);
  const sent = { mark: editMark(id), lines: [{ variantId: cream.variantId, quantity: 2 }] };
  changeOrder(id, sent, staff);
  expect(() => changeOrder(id, sent, staff)).toThrow("has changed since you opened");
  expect(stock()[0]).toBe(8);
});

test.each([
  ["more than there is", () => [[balm, 3]], "Only 2 of Balm in stock"],
  ["nothing at all", () => [[cream, 0]], "needs at least one item"],
  ["the same again", () => [], "Nothing has been changed"],
])("a change to %s is refused whole", (_, units, message) => {
  const id = orderByChat(cream);
  expect(() => change(id, owner, units())).toThrow(message);
  expect([stock(), findOrder(id).revision]).toEqual([[9, 10, 2], 0]);
});

test("the last unit of a shared count can be swapped for another size", () => {
  const { variantIds } = aProduct({ stock: 1, sizes: ["S", "L"] });
  const [small, large] = variantIds.map((variantId) => ({ variantId }));
  const id = orderByChat(small);
  change(id, staff, swap(small, large));
  expect(findOrder(id).lines).toMatchObject([{ choice: { Size: "L" } }]);
});

test("batches follow a change, and a recall no longer lists who lost the item", () => {
  const product = aProduct({ stock: 0 });
  const batchId = aBatch(product, owner, { number: "B1", quantity: 3 });
  const id = orderByChat(cream);

  change(id, staff, [[product, 2]]);
  expect(customersOf(batchId)).toMatchObject([{ id, units: 2 }]);
  change(id, staff, [[product, 0]]);
  expect([customersOf(batchId), getBatch(batchId).units]).toEqual([[], 3]);
});

test("the fee follows an address into another zone, unless one is agreed", () => {
  const zone = { name: "Oyo", states: ["Oyo"], areas: [], freeAbove: null, days: 3, pickup: false };
  saveZone({ ...zone, fee: naira(2500) });
  const id = orderByChat(cream, { address: ADDRESS });

  change(id, staff, [], { address: { ...ADDRESS, state: "Oyo" } });
  expect(findOrder(id)).toMatchObject({ shippingMethod: "Oyo", total: naira(7500) });
  change(id, staff, [], { address: ADDRESS, deliveryFee: naira(700), email: "new@example.com" });
  expect(findOrder(id)).toMatchObject({ total: naira(5700), email: "new@example.com" });
});

test("an agreed discount of 0 is no discount, on entry and on a change", () => {
  setAutomaticDiscount({ percent: 5, minimum: naira(1000) }, null);
  expect(findOrder(orderByChat(cream, { discount: 0 })).discount).toBe(0);

  const id = orderByChat(cream);
  expect(findOrder(id).discount).toBe(naira(250));
  change(id, staff, [], { discount: { amount: 0 } });
  expect(findOrder(id).total).toBe(naira(5000));
});

test("a card page opened before a change pays what it said, and the rest is owing", async () => {
  const id = orderByChat(cream, { email: "chat@example.com", address: ADDRESS });
  const reference = await startPaying(id);
  change(id, staff, [[soap, 1]]);

  await shop.gateway.pay(reference);
  await confirmPayment(reference);
  expect(describeMoney(findOrder(id))).toBe("₦3,000 owing");
});

test("a shipped order cannot be changed", () => {
  const id = orderByChat(cream);
  setOrderStatus(id, "shipped", staff.id);
  expect(() => change(id, owner, [[cream, 2]])).toThrow("yet to ship");
});

test("an agreed percentage follows the items", () => {
  const id = enter(owner, [[cream, 4]], { ...TYPED_ADDRESS, discount: { percent: 10 } });
  change(id, staff, [[cream, 1]]);
  expect(findOrder(id).discount).toBe(naira(500));

  change(id, staff, [], { discount: { amount: naira(700) } });
  change(id, staff, [[cream, 2]]);
  expect(findOrder(id).discount).toBe(naira(700));
});

test("staff cannot hide a discount on a paid order behind an item that they add", async () => {
  const id = await buy(shop.gateway, cream);
  expect(() => change(id, staff, [[balm, 1]], { discount: { amount: naira(8000) } })).toThrow(
    "This takes ₦8,000 off an order that has been paid for",
  );
  expect(stock()).toEqual([9, 10, 2]);
});

test("a preview says where a new order would get other terms", async () => {
  const terms = { states: ["Lagos"], areas: [], days: 2, pickup: false };
  saveZone({ name: "Lagos", fee: naira(2000), freeAbove: naira(12_000), ...terms });
  setAutomaticDiscount({ active: true, percent: 10, minimum: naira(12_000) }, owner.id);
  const cautions = (id, units) =>
    previewEdit(id, () => change(id, owner, [[cream, units]])).cautions;
  const [small, large] = [
    await buy(shop.gateway, cream),
    await buy(shop.gateway, cream, { quantity: 3 }),
  ];

  expect(cautions(small, 2)).toEqual([]);
  expect(cautions(small, 3)).toEqual([
    expect.stringContaining("would get ₦1,500 off"),
    expect.stringContaining("would pay ₦0 for delivery"),
  ]);
  expect(cautions(large, 1)).toEqual([
    expect.stringContaining("was for orders above ₦12,000"),
    expect.stringContaining("would pay ₦2,000 for delivery"),
  ]);
});

test("a preview knows that the automatic discount needs more than its minimum, and a code does not", async () => {
  const cautions = (id, units) =>
    previewEdit(id, () => change(id, owner, [[cream, units]])).cautions;
  aCode({ percent: 10, minimum: naira(10_000) });
  const withCode = await buy(shop.gateway, cream, { quantity: 3, code: "GLOW" });
  setAutomaticDiscount({ percent: 10, minimum: naira(10_000) }, owner.id);
  const automatic = await buy(shop.gateway, cream, { quantity: 3 });

  expect(cautions(automatic, 2)).toEqual([expect.stringContaining("was for orders above ₦10,000")]);
  expect(cautions(withCode, 2)).toEqual([]);
  expect(cautions(withCode, 1)).toEqual([
    expect.stringContaining("was for orders of ₦10,000 and more"),
  ]);
});

test("a preview warns that what it makes due may have been refunded already", async () => {
  const id = await buy(shop.gateway, cream, { quantity: 2 });
  await sendRefund({ orderId: id, part: { extra: naira(5000) }, actorId: owner.id });
  expect(previewEdit(id, () => change(id, owner, [[cream, 1]])).cautions).toEqual([
    expect.stringContaining("count ₦5,000 as refunded"),
  ]);
});
