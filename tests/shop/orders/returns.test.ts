import { afterEach, beforeEach, expect, test } from "vitest";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { undoReturn } from "~/domain/orders/changing/returns";
import { countEarlierRefund } from "~/domain/orders/credits";
import { findOrderDetail } from "~/domain/orders/detail";
import { setAddress } from "~/domain/orders/fulfilling/address";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import {
  countToPack,
  findParcel,
  listToPack,
  shipOrders,
} from "~/domain/orders/fulfilling/packing";
import { setOrderStatus, unshipReplacement } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { refundChoices } from "~/domain/refunds/request";
import { totalSales } from "~/domain/reports/sales";
import { onHand } from "~/domain/stock/ledger";
import { reasonsToWait } from "~/lib/orders/packing";
import { describeMoney } from "~/lib/orders/standing";
import { sendRefund } from "~/workflows/payments/refund";
import { aCode, aProduct, aUser, buy, mailTo, naira } from "../../support/factories";
import { paymentOf, refundAtPaystack } from "../../support/money";
import { one, takeBack } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { withShop } from "../../support/shop";

const shop = withShop();
let owner, staff, small, large, stockItemId, id;

beforeEach(async () => {
  [owner, staff] = [aUser({ role: "admin" }), aUser({ role: "staff" })];
  const product = aProduct({ sizes: ["S", "L"] });
  [small, large] = product.variantIds.map((variantId) => ({ variantId }));
  stockItemId = product.stockItemId;
  aCode({ percent: 10 });
  id = await buy(shop.gateway, small, { quantity: 2, code: "GLOW" });
  setOrderStatus(id, "delivered", staff.id);
});

afterEach(() => expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]));

test.each([
  [true, 9],
  [false, 8],
])("a return with restock %s leaves %i in stock, and its money due", async (restock, left) => {
  takeBack(id, owner, { restock });

  expect([onHand(stockItemId), totalSales()]).toEqual([left, naira(4500)]);
  expect(findOrderDetail(id)).toMatchObject({
    total: naira(9000),
    balance: { refundDue: naira(4500), refunded: 0 },
    credits: [{ number: 1, amount: naira(4500), reason: "Wrong size or shade" }],
  });

  await sendRefund({ orderId: id, part: "due", actorId: owner.id });
  expect(describeMoney(findOrder(id))).toBe("Paid, partly refunded");
  expect(findOrderDetail(id).credits).toMatchObject([{ canUndo: false }]);

  cancelOrder(id, { returned: true, actorId: owner.id });
  expect(onHand(stockItemId), "a unit unfit to sell stays out").toBe(left + 1);
});

test("staff exchange a size at no cost, and it goes out as a parcel with its own slip", () => {
  expect(() => takeBack(id, staff)).toThrow("Ask an admin");
  takeBack(id, staff, { replacements: one(large) });

  expect(findOrder(id)).toMatchObject({ status: "delivered", moneyState: "paid" });
  expect(findOrder(id).balance).toMatchObject({ owing: 0, refundDue: 0 });
  expect(listToPack("ready", { page: 1, size: 5 }).items).toMatchObject([
    { parcel: 2, lines: [{ choice: { Size: "L" }, quantity: 1 }] },
  ]);
  expect(findParcel(id, 1).lines).toMatchObject([{ choice: { Size: "S" }, quantity: 2 }]);

  expect([
    shipOrders([id], { actorId: staff.id }),
    shipOrders([id], { actorId: staff.id }),
  ]).toEqual([1, 0]);
  expect(mailTo(findOrder(id))).toContain("replacement-shipped");
  unshipReplacement(id, staff.id);
  expect([countToPack("ready"), onHand(stockItemId)]).toEqual([1, 8]);
  expect(mailTo(findOrder(id))).not.toContain("replacement-shipped");
});

test("a dearer replacement waits for the difference", () => {
  const dear = aProduct({ price: naira(8000) });
  takeBack(id, staff, { replacements: one(dear), deliveryFee: naira(1000) });
  expect(reasonsToWait(findParcel(id))).toEqual(["₦4,000 is owing."]);
});

test("an exchange that was a mistake is undone whole, and its note keeps its number", () => {
  const { total, balance } = findOrder(id);
  takeBack(id, owner, { replacements: one(aProduct()), deliveryFee: naira(1000) });
  const [credit] = findOrderDetail(id).credits;

  undoReturn(id, credit.id, owner);
  expect(findOrder(id)).toMatchObject({ total, balance, toPack: null, lines: [{ returned: 0 }] });
  expect(onHand(stockItemId)).toBe(8);
  expect(() => undoReturn(id, credit.id, owner)).toThrow("can no longer be undone");

  takeBack(id, owner);
  expect(findOrderDetail(id).credits.map(({ number }) => number)).toEqual([1, 2]);
});

test("money refunded on the dashboard before its return is recorded need not go twice", async () => {
  await refundAtPaystack(shop.gateway, { reference: paymentOf(id).reference, amount: naira(4500) });
  takeBack(id, owner);
  expect(refundChoices({ orderId: id }).toCount).toBe(naira(4500));

  countEarlierRefund(id, owner.id);
  expect([findOrder(id).balance.refundDue, totalSales()]).toEqual([0, naira(4500)]);
  expect(() => countEarlierRefund(id, owner.id)).toThrow("No earlier refund");
});

test("no more comes back than was sent, and then the order has shipped for good", () => {
  takeBack(id, owner);
  expect(() => takeBack(id, owner, { units: 2 })).toThrow("Only 1 × Shea Butter");
  expect(() => setOrderStatus(id, "processing", owner.id)).toThrow("Items have come back");
});

test("the same item for the same item changes nothing, after a gesture too", async () => {
  await sendRefund({ orderId: id, part: { extra: naira(1000) }, actorId: owner.id });
  const replacements = [{ ...small, quantity: 2 }];
  takeBack(id, staff, { units: 2, restock: false, replacements });

  expect(findOrder(id).balance).toMatchObject({ owing: 0, refundDue: 0 });
  expect(totalSales()).toBe(naira(8000));
});

test("a replacement can be readdressed until it leaves", () => {
  takeBack(id, owner, { replacements: one(large) });
  setAddress(id, { ...ADDRESS, landmark: "By the sample school" }, staff.id);
  expect(findParcel(id, 2).address.landmark).toBe("By the sample school");

  shipOrders([id], { actorId: staff.id });
  expect(() => setAddress(id, ADDRESS, staff.id)).toThrow("has yet to ship");
});
