import { expect } from "vitest";
import { findOrderDetail } from "~/domain/orders/detail";
import { findParcel, findParcels, listToPack } from "~/domain/orders/fulfilling/packing";
import { findLinkedOrder } from "~/domain/orders/link";
import { listOrders } from "~/domain/orders/list";
import { totalsFor } from "~/domain/reports/figures";
import { unitsIn } from "~/domain/stock/ledger";
import { sum } from "~/lib/money";
import { unitsKept, valueKept } from "~/lib/orders/credits";
import { awaitsDeliveryFee } from "~/lib/orders/link";
import { mustWait } from "~/lib/orders/packing";
import { describeMoney } from "~/lib/orders/standing";
import { toOrder as toApiOrder } from "~/web/api/shapes/order";
import { rows } from "../world";

const EVERYTHING = { page: 1, size: 1000 };
const request = new Request("http://127.0.0.1:3000/api/orders");
const idsIn = ({ items }) => items.map(({ id }) => id).sort();

/** Straight from the payments and refunds, and not from anything that the shop has worked out. */
const MONEY = `
  SELECT total(received - sent) FILTER (WHERE status = 'paid') AS kept,
    total(received - sent) FILTER (WHERE status = 'unusable' AND resolved_at IS NULL) AS unused,
    total(everSent) AS everSent,
    total(received - sent) FILTER (WHERE status = 'paid' AND method <> 'paystack') AS keptByHand
  FROM (
    SELECT *,
      (SELECT total(amount) FROM refunds
        WHERE payment_id = payments.id AND status NOT IN ('failed', 'requested')) AS sent,
      (SELECT total(amount) FROM refunds WHERE payment_id = payments.id) AS everSent
    FROM payments WHERE order_id = ?
  )`;

/** Goods kept plus delivery equals money kept plus owing less refund due. */
function checkSums(order) {
  const { status, lines, deliveryFee, credits, balance } = order;
  const [{ kept, unused, everSent, keptByHand }] = rows(MONEY, order.id);
  const gestures = sum(credits.filter(({ voidedAt }) => !voidedAt).map(({ extra }) => extra));
  // What Paystack cannot send of a refund is left due, to go back by hand.
  const asked = everSent && everSent + keptByHand;
  expect(gestures, "only a refund lowers an order for no item").toBeLessThanOrEqual(asked);

  for (const line of lines) {
    expect(valueKept(line)).toBeGreaterThanOrEqual(0);
    expect(valueKept(line)).toBeLessThanOrEqual(line.price * unitsKept(line));
  }
  const goods = sum(lines.map(valueKept));
  const worth = status === "cancelled" ? 0 : Math.max(0, goods + deliveryFee - gestures);
  const paidAhead = awaitsDeliveryFee(order) ? Math.max(0, kept - worth) : 0;
  expect(worth + paidAhead).toBe(kept + unused + balance.owing - balance.refundDue);
  expect(balance.owing === 0 || balance.refundDue === unused).toBe(true);
  return { worth, kept };
}

function checkWords(order, { worth, kept }) {
  const { balance, status } = order;
  const badge = describeMoney(order);
  const isSettled = kept >= worth && !awaitsDeliveryFee(order);
  if (status !== "cancelled") expect(/^(Paid|Refunded|Not paid|$)/.test(badge)).toBe(isSettled);
  if (badge === "Refunded") expect(kept).toBe(0);
  if (badge.startsWith("Paid")) expect(balance.isPaid).toBe(true);
  if (!isSettled) expect(balance.isPaid).toBe(false);
  if (balance.owing === 0 && status !== "cancelled") expect(order.claimedAt).toBeNull();

  const linked = findLinkedOrder(order.linkToken);
  expect([describeMoney(linked), linked.balance]).toEqual([badge, balance]);
  expect(toApiOrder(request, linked)).toMatchObject({
    isPaid: balance.isPaid,
    owing: balance.owing / 100,
    refundDue: balance.refundDue / 100,
    totalPrice: order.total / 100,
  });
}

/** What the slips list, less what has come back to stock, is what the ledger has out. */
function checkSlips({ id, status, lines }) {
  if (status === "cancelled") return;
  const isStock = ({ isOneOff }) => !isOneOff;
  const slips = [...new Set(lines.map(({ parcel }) => parcel))].flatMap((parcel) =>
    findParcel(id, parcel).lines.filter(isStock),
  );
  const [ledger] = rows("SELECT -total(change) AS out FROM stock_movements WHERE order_id = ?", id);
  const [credited] = rows(
    `SELECT total(quantity) FILTER (WHERE restocked) AS restocked FROM credit_lines
      JOIN credits ON credits.id = credit_id WHERE order_id = ? AND voided_at IS NULL`,
    id,
  );
  const neverPacked = sum(lines.filter(isStock).map(({ cancelled }) => cancelled));
  expect(unitsIn(slips) + neverPacked - credited.restocked).toBe(ledger.out + 0);
}

function checkLists(orders) {
  const listed = orders.filter(({ archived }) => !archived);
  const idsOf = (some, test) => idsIn({ items: some.filter(test) });
  const filtered = (payment) => idsIn(listOrders(EVERYTHING, { payment }));
  const reads = (pattern) => (order) => pattern.test(describeMoney(order));
  expect(filtered("paid")).toEqual(idsOf(listed, reads(/^Paid/)));
  expect(filtered("pending")).toEqual(idsOf(listed, reads(/Pending|owing|to settle/)));
  expect(filtered("refunded")).toEqual(idsOf(listed, reads(/refunded/i)));
  expect(filtered("refund-due")).toEqual(idsOf(orders, ({ balance }) => balance.refundDue > 0));

  const parcels = findParcels(listed.map(({ id }) => id)).filter(({ isToPack }) => isToPack);
  const ready = listToPack("ready", EVERYTHING);
  expect(idsIn(ready)).toEqual(idsOf(parcels, (parcel) => !mustWait(parcel)));
  expect(idsIn(listToPack("waiting", EVERYTHING))).toEqual(idsOf(parcels, mustWait));
  for (const { lines, moneyState, paymentMethod, dueAt } of ready.items) {
    expect(lines, "an empty parcel is never ready").not.toEqual([]);
    const isPaidFor = ["paid", "part-refunded"].includes(moneyState);
    const paysLater = paymentMethod === "on-delivery" || Boolean(dueAt);
    expect(isPaidFor || (paysLater && moneyState !== "refunded")).toBe(true);
  }
}

/** Badge, filter, queue, link, API, slips and report all tell the same story. */
export function checkWhatIsShown() {
  const placed = rows("SELECT id FROM orders WHERE status <> 'checkout'");
  const orders = placed.map(({ id }) => findOrderDetail(id));
  const worths = orders.map((order) => {
    const sums = checkSums(order);
    checkWords(order, sums);
    checkSlips(order);
    return sums.worth;
  });
  checkLists(orders);

  const owing = sum(orders.map(({ balance }) => balance.owing));
  expect(totalsFor({ from: 0, to: Date.now() })).toMatchObject({ net: sum(worths), owing });
}
