import { randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { sellAtCounter } from "~/domain/counter/sell";
import { setRefundFromTill, takingsOn } from "~/domain/counter/takings";
import { countTill, tillCountsFor } from "~/domain/counter/till-counts";
import { orderRow } from "~/domain/orders/records";
import { recordCash } from "~/domain/payments/by-hand";
import { handOverCash } from "~/domain/payments/rider-cash";
import { undoPayment } from "~/domain/payments/undo";
import { recordRefundAsCredit, recordRefundByHand } from "~/domain/refunds/request";
import { addRider } from "~/domain/riders";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { aProduct, aUser, buy, naira } from "../../support/factories";
import { paymentOf } from "../../support/money";
import { one } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { orderByChat } from "../../support/ways-to-pay";

const shop = withShop();
let owner, staff, butter;

beforeEach(() => {
  letTimePass(0);
  owner = aUser({ name: "Owner", role: "admin" });
  staff = aUser({ name: "Seller", role: "staff" });
  butter = aProduct({ stock: 50 });
});

const today = () => startOfDay(now());
const cashToday = () => takingsOn(today()).totals.cash;
const sell = (actor, method, sale) =>
  sellAtCounter({ formId: randomUUID(), items: one(butter), method, ...sale }, actor);

test("a day's money is by way and by person, without change or undone payments", async () => {
  sell(staff, "cash", { tenders: { cash: naira(10_000), pos: naira(1000) } });
  sell(owner, "transfer");
  undoPayment(paymentOf(sell(owner, "pos")).id, owner.id);
  await buy(shop.gateway, butter);

  const nothing = { cash: 0, pos: 0, transfer: 0, paystack: 0 };
  expect(takingsOn(today()).rows).toEqual([
    { who: "Owner", amounts: { ...nothing, transfer: naira(5000) } },
    { who: "Seller", amounts: { ...nothing, cash: naira(4000), pos: naira(1000) } },
    { who: "Online", amounts: { ...nothing, paystack: naira(5000) } },
  ]);
  expect(takingsOn(today() - DAY).totals).toEqual(nothing);
});

test("a rider's cash counts on the day that it is handed over", () => {
  const rider = addRider({ name: "Sample rider" });
  const orderId = orderByChat(butter, { address: ADDRESS });
  const payment = recordCash({ orderId, amount: naira(5000), riderId: rider.id });
  expect(cashToday()).toBe(0);

  letTimePass(DAY);
  handOverCash(rider.id, [payment.id], owner.id);
  expect(cashToday()).toBe(naira(5000));
});

test("store credit is no cash, going out or coming back", () => {
  const orderId = sell(staff, "cash", { phone: ADDRESS.phone });
  recordRefundAsCredit({ orderId });
  sell(staff, "store-credit", { customerId: orderRow(orderId).customerId });
  expect(takingsOn(today())).toMatchObject({ totals: { cash: naira(5000) }, refunds: [] });
});

test("a refund leaves the till if it was paid in cash, until the owner says otherwise", () => {
  for (const method of ["cash", "pos"]) {
    recordRefundByHand({ orderId: sell(staff, method), part: { extra: naira(1000) } });
  }
  expect(cashToday()).toBe(naira(4000));

  const [ofCash, ofPos] = takingsOn(today()).refunds;
  setRefundFromTill(ofPos.id, true, owner.id);
  expect(cashToday()).toBe(naira(3000));
  setRefundFromTill(ofCash.id, false, owner.id);
  expect(cashToday()).toBe(naira(4000));
});

test("a count is set against the cash at opening and the takings, once, and not for old days", () => {
  sell(staff, "cash");
  const count = { day: today(), counted: naira(6800), float: naira(2000) };
  countTill(count, staff.id);
  countTill(count, staff.id);
  expect(tillCountsFor(owner, count.day)).toMatchObject([{ difference: naira(-200) }]);
  expect(tillCountsFor(staff, count.day)).toMatchObject([{ difference: null }]);

  letTimePass(2 * DAY);
  expect(() => countTill(count, staff.id)).toThrow("only for today or yesterday");
});
