import { vi } from "vitest";
import { addExpense } from "~/domain/expenses";
import { archiveOrder } from "~/domain/orders/archive";
import { findOrderDetail } from "~/domain/orders/detail";
import { cancelOrder, returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { setCourierPay } from "~/domain/orders/fulfilling/courier-pay";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { setVat } from "~/domain/orders/invoice";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { startAttempt } from "~/domain/payments/attempts";
import {
  confirmTransfer,
  recordCash,
  recordPos,
  spendStoreCredit,
} from "~/domain/payments/by-hand";
import { settlePayment } from "~/domain/payments/settle";
import { saveZone } from "~/domain/pricing/zones";
import { advanceRefund } from "~/domain/refunds/progress";
import { recordRefundAsCredit, recordRefundByHand, requestRefund } from "~/domain/refunds/request";
import { addRider } from "~/domain/riders";
import { parseDay } from "~/lib/dates";
import { sum } from "~/lib/money";
import { updateVariant } from "../../support/catalogue";
import { allowPayOnDelivery, enter, TYPED_ADDRESS } from "../../support/counter";
import { aCode, aProduct, aUser } from "../../support/factories";
import { paymentOf } from "../../support/money";
import { ADDRESS } from "../../support/samples";

// Each story does something to the shop, and notes in a `sale` what a bookkeeper would. No figure
// in a note is read back from the shop.

const DELIVERY_FEE = 150_050;
const GOODS = [
  { name: "Butter", price: 333_333, cost: 120_007 },
  { name: "Soap", price: 149_901, cost: 60_011 },
  { name: "Oil", price: 725_050, cost: null },
];

const lagosDay = new Intl.DateTimeFormat("en-CA", { timeZone: "Africa/Lagos" });
const totalOf = ({ sales, discounts, delivery }) => sales - discounts + delivery;

function charge(sale, { reference, amount }, fee) {
  const facts = { currency: "NGN", matchesKey: true, email: "", paidAt: Date.now() };
  settlePayment({
    reference,
    transactionId: reference,
    amount,
    requestedAmount: amount,
    fee,
    ...facts,
  });
  sale.fees += fee;
}

function byCard(sale, { code, twice } = {}) {
  const items = sale.lines.map(({ variantId, units }) => ({ variantId, quantity: units }));
  const source = [undefined, "instagram / easter", "google"][sale.index % 3];
  const id = openCheckout({ customer: aUser(), address: ADDRESS, items, code, source });
  const attempts = twice ? [startAttempt(id), startAttempt(id)] : [startAttempt(id)];
  for (const attempt of attempts) charge(sale, attempt, 10_000 + sale.index);
  Object.assign(sale, { method: "Paystack", channel: "Website", delivery: DELIVERY_FEE });
  Object.assign(sale, {
    source: source ?? "Website, source not known",
    code: code ?? "No discount",
  });
  return id;
}

const TYPED = {
  "Bank transfer": { method: "transfer", ...TYPED_ADDRESS },
  "Pay on delivery": { method: "on-delivery", ...TYPED_ADDRESS },
  Cash: { method: "cash", handover: "taken" },
};

function byStaff(sale, { staff }, method, channel, discounts = 0) {
  Object.assign(sale, {
    method,
    channel,
    discounts,
    source: `${channel}, entered by staff`,
    code: discounts > 0 ? "Agreed" : "No discount",
    delivery: method === "Cash" ? 0 : DELIVERY_FEE,
  });
  const typed = {
    ...TYPED[method],
    channel: channel.toLowerCase(),
    discount: { amount: discounts },
  };
  return enter(
    staff,
    sale.lines.map((line) => [line, line.units]),
    typed,
  );
}

function transfer(orderId, amount, reference) {
  return confirmTransfer({ orderId, amount, bankReference: `BANK ${reference}` });
}

function refundByCard(id, request, ending = "processed") {
  const [refund] = requestRefund({ paymentId: paymentOf(id).id, ...request });
  for (const status of ["pending", ending])
    advanceRefund(refund.id, { status, paystackId: `${refund.id}` });
}

const oneUnit = (id) => ({ lines: [{ id: findOrderDetail(id).lines[0].id, units: 1 }] });

function noteReturn(sale, { restocked }) {
  const [line] = sale.lines;
  sale.refunds = line.refunds = line.price;
  if (restocked) line.gone -= 1;
}

function noteCancelled(sale, { restocked }) {
  sale.cancelled = true;
  if (restocked) for (const line of sale.lines) line.gone = 0;
}

const STORIES = {
  card: (sale) => byCard(sale),
  cardWithCode(sale) {
    archiveOrder(byCard(sale, { code: "GLOW" }));
    sale.discounts = 50_001;
  },
  paidTwice(sale) {
    byCard(sale, { twice: true });
    sale.dueBack = totalOf(sale);
  },
  itemReturned(sale) {
    const id = byCard(sale);
    return () => {
      refundByCard(id, { part: oneUnit(id), restock: true });
      noteReturn(sale, { restocked: true });
    };
  },
  gesture(sale) {
    const id = byCard(sale);
    sale.refunds = 25_025;
    return () => refundByCard(id, { part: { extra: 25_025 } });
  },
  refundFails(sale) {
    const id = byCard(sale);
    // The unit stays off the order, and its money is due.
    return () => {
      refundByCard(id, { part: oneUnit(id) }, "failed");
      noteReturn(sale, { restocked: false });
      sale.dueBack = sale.refunds;
    };
  },
  cancelledAndRefunded(sale) {
    const id = byCard(sale);
    noteCancelled(sale, { restocked: true });
    return () => {
      cancelOrder(id, {});
      refundByCard(id, {});
    };
  },
  twoTransfers(sale, shop) {
    const id = byStaff(sale, shop, "Bank transfer", "WhatsApp", 30_003);
    transfer(id, 100_000, `${sale.index}a`);
    return () => transfer(id, totalOf(sale) - 100_000, `${sale.index}b`);
  },
  shortTransfer(sale, shop) {
    const id = byStaff(sale, shop, "Bank transfer", "Instagram");
    transfer(id, totalOf(sale) - 35_000, sale.index);
    sale.owing = 35_000;
  },
  overpaid(sale, shop) {
    const id = byStaff(sale, shop, "Bank transfer", "WhatsApp");
    const payment = transfer(id, totalOf(sale) + 70_000, sale.index);
    return () => recordRefundByHand({ paymentId: payment.id, part: { extra: 70_000 } });
  },
  paidToRider(sale, shop) {
    const orderId = byStaff(sale, shop, "Pay on delivery", "Instagram", 10_000);
    shipOrders([orderId], { riderId: shop.rider.id, courierPay: (sale.courier = 120_075) });
    return () => recordCash({ orderId, amount: totalOf(sale), riderId: shop.rider.id });
  },
  refused(sale, shop) {
    const id = byStaff(sale, shop, "Pay on delivery", "WhatsApp");
    // The rider is paid two days later, and for a parcel that came back.
    shipOrders([id], {});
    sale.courier = 90_001;
    noteCancelled(sale, { restocked: true });
    return () => {
      returnRefusedParcel(id, aUser({ role: "staff" }));
      setCourierPay(id, 1, sale.courier, null);
    };
  },
  lostOnTheWay(sale, shop) {
    const id = byStaff(sale, shop, "Pay on delivery", "WhatsApp");
    shipOrders([id], {});
    noteCancelled(sale, { restocked: false });
    return () => cancelOrder(id, { returned: false });
  },
  byPos(sale, shop) {
    const orderId = byStaff(sale, shop, "Bank transfer", "WhatsApp", 1_001);
    recordPos({ orderId, amount: totalOf(sale) });
    sale.method = "POS machine";
  },
  returnedForCredit(sale, shop) {
    const orderId = byStaff(sale, shop, "Cash", "Walk-in");
    return () => {
      recordRefundAsCredit({ orderId, part: oneUnit(orderId), restock: true });
      noteReturn(sale, { restocked: true });
      shop.credit.push({ day: lagosDay.format(Date.now()), change: sale.refunds });
    };
  },
  partlyOnCredit(sale, shop) {
    const orderId = byStaff(sale, shop, "Bank transfer", "Instagram");
    const amount = Math.min(100_001, sum(shop.credit.map(({ change }) => change)));
    if (amount > 0) spendStoreCredit({ orderId, amount });
    shop.credit.push({ day: sale.day, change: -amount });
    transfer(orderId, totalOf(sale) - amount, sale.index);
  },
  walkIn: (sale, shop) => byStaff(sale, shop, "Cash", "Walk-in", 999),
  spoiltItem(sale, shop) {
    const id = byStaff(sale, shop, "Cash", "Walk-in");
    noteReturn(sale, { restocked: false });
    return () => recordRefundByHand({ paymentId: paymentOf(id).id, part: oneUnit(id) });
  },
};

function furnish() {
  const goods = GOODS.map(({ cost, ...fields }) => {
    const { variantId } = aProduct({ ...fields, stock: 1000 });
    updateVariant(variantId, { cost });
    return { ...fields, cost, variantId };
  });
  aCode({ amount: 50_001 });
  const terms = { states: ["Lagos"], areas: [], freeAbove: null, days: 2, pickup: false };
  saveZone({ name: "Lagos", fee: DELIVERY_FEE, ...terms });
  allowPayOnDelivery();
  return {
    goods,
    credit: [],
    staff: aUser({ role: "staff" }),
    rider: addRider({ name: "Sample rider" }),
  };
}

/** The edges of January in Lagos, and an order every seven hours between them. */
function times() {
  const first = Date.parse("2026-12-31T23:30:00Z");
  const between = Array.from({ length: 106 }, (_, index) => first + index * 7 * 3_600_000);
  const after = ["2027-01-31T22:59:59Z", "2027-01-31T23:00:00Z"].map(Date.parse);
  return [Date.parse("2026-12-31T22:59:59Z"), ...between, ...after];
}

/** Plays the month and answers with the bookkeeper's notes. VAT starts, then changes, on the way. */
export function playMonth() {
  const shop = furnish();
  const stories = Object.values(STORIES);
  const sequels = [];
  const expenses = [];

  const sales = times().map((time, index) => {
    vi.setSystemTime(time);
    const vatPercent = [0, 7.5, 10][Math.floor(index / 40)];
    setVat({ charged: vatPercent > 0, percent: vatPercent, taxId: "" });

    const lines = [index, Math.floor(index / 4) + 1]
      .map((pick) => shop.goods[pick % GOODS.length])
      .filter((good, place, all) => all.indexOf(good) === place)
      .map((good, place) => ({ ...good, units: 1 + ((index + place) % 4), refunds: 0 }))
      .map((line) => ({ ...line, gone: line.units }));
    const sale = { index, day: lagosDay.format(time), vatPercent, lines };
    Object.assign(sale, { discounts: 0, refunds: 0, fees: 0, owing: 0, courier: 0 });
    sale.sales = lines.reduce((total, line) => total + line.price * line.units, 0);

    if (index % 9 === 0) {
      const expense = { kind: index % 2 ? "adverts" : "rent", amount: 250_033 + index, note: "" };
      addExpense({ ...expense, paidOn: parseDay(sale.day) }, null);
      expenses.push({ ...expense, day: sale.day });
    }

    // What follows from an order happens two days later, and for the last ones in February.
    const sequel = stories[index % stories.length](sale, shop);
    sequels.push(typeof sequel === "function" ? sequel : () => undefined);
    if (sequels.length > 7) sequels.shift()();
    return sale;
  });
  for (const sequel of sequels) sequel();
  return { sales, expenses, credit: shop.credit };
}
