import { beforeEach, expect, test } from "vitest";
import { returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { recordCash } from "~/domain/payments/by-hand";
import { cashWithRiders, handOverCash } from "~/domain/payments/rider-cash";
import { saveZone } from "~/domain/pricing/zones";
import { shortPayments } from "~/domain/reports/money-owed";
import { addRider, assignRider, setRiderRetired } from "~/domain/riders";
import { onHand } from "~/domain/stock/ledger";
import { DAY } from "~/lib/clock";
import { runDueJobs } from "~/workflows/jobs/loop";
import { aProduct, aUser, naira } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { offerEveryWay, orderUnpaid } from "../../support/ways-to-pay";

withShop();
let product, riderId;

beforeEach(() => {
  offerEveryWay({ onDeliveryCap: naira(5000) });
  product = aProduct();
  riderId = addRider({ name: "Sample rider" }).id;
});

const order = (changes) => orderUnpaid("on-delivery", product, changes);
const collect = (orderId, changes) =>
  recordCash({ orderId, amount: naira(5000), riderId, ...changes });

test("it is offered in the owner's zones, up to the cap and with no deadline", async () => {
  saveZone({
    name: "North",
    states: ["Kano"],
    areas: [],
    fee: 0,
    freeAbove: null,
    days: 5,
    pickup: false,
  });
  expect(() => order({ address: { ...ADDRESS, state: "Kano" } })).toThrow("not offered where");
  expect(() => orderUnpaid("on-delivery", aProduct({ price: naira(5000) + 1 }))).toThrow(
    "up to ₦5,000",
  );

  const id = order();
  letTimePass(30 * DAY);
  await runDueJobs();
  expect(findOrder(id).status).toBe("processing");
});

test("delivered, collected and handed over are three facts", () => {
  const id = order();
  setOrderStatus(id, "delivered");
  expect(shortPayments().amount).toBe(naira(5000));
  expect(cashWithRiders()).toEqual([]);

  const cash = collect(id);
  expect(findOrder(id).balance.isPaid).toBe(true);
  expect(cashWithRiders()).toMatchObject([{ name: "Sample rider", amount: naira(5000) }]);

  expect(handOverCash(riderId, [cash.id])).toBe(naira(5000));
  expect(cashWithRiders()).toEqual([]);
  expect(() => handOverCash(riderId, [cash.id])).toThrow("already been handed over");
});

test("a hand-over covers only the cash that was named, and only that rider's", () => {
  const other = addRider({ name: "Another sample rider" });
  const [first, , theirs] = [
    collect(order()),
    collect(order()),
    collect(order(), { riderId: other.id }),
  ];
  handOverCash(riderId, [first.id, theirs.id]);
  expect(cashWithRiders().map((rider) => rider.amount)).toEqual([naira(5000), naira(5000)]);
});

test("cash is recorded once, and never above what is owing", () => {
  const id = order();
  expect(() => collect(id, { amount: naira(5001) })).toThrow("Only ₦5,000 is owing");
  const part = { amount: naira(2000), owingSeen: naira(5000) };
  collect(id, part);
  expect(() => collect(id, part)).toThrow("₦3,000 is owing now");
});

test("a retired rider gets no parcel, and still owes their cash", () => {
  collect(order());
  setRiderRetired(riderId, true);
  expect(() => assignRider(order(), riderId)).toThrow("no longer rides");
  expect(cashWithRiders()).toHaveLength(1);
});

test("a refused parcel returns to stock once, and a paid one cannot be refused", () => {
  const staff = aUser({ role: "staff" });
  const [id, paid] = [order(), order()];
  expect(() => returnRefusedParcel(id, staff)).toThrow("Only a parcel that is out");
  for (const one of [id, paid]) setOrderStatus(one, "shipped");
  collect(paid);

  returnRefusedParcel(id, staff);
  for (const one of [id, paid])
    expect(() => returnRefusedParcel(one, staff)).toThrow("Only a parcel");
  expect(findOrder(id)).toMatchObject({ status: "cancelled", balance: { owing: 0 } });
  expect(onHand(product.stockItemId)).toBe(9);
});
