import { db } from "~/db/connection";
import { customersOf } from "~/domain/batches/recall";
import { batchesOfItem } from "~/domain/batches/records";
import { findProduct } from "~/domain/catalogue/detail";
import { getProduct } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { findOrderDetail } from "~/domain/orders/detail";
import { countOrders } from "~/domain/orders/list";
import { countPaymentProblems } from "~/domain/payments/problems";
import { cashWithRiders } from "~/domain/payments/rider-cash";
import { reportRows } from "~/domain/reports/breakdowns";
import { totalsFor } from "~/domain/reports/figures";
import {
  claimedTransfers,
  notYetPaid,
  refundsOwed,
  shortPayments,
} from "~/domain/reports/money-owed";
import { totalSales } from "~/domain/reports/sales";
import { atTime, DAY } from "~/lib/clock";
import { parseDay } from "~/lib/dates";

const pick = (from, names) => Object.fromEntries(names.split(" ").map((one) => [one, from[one]]));
const idsOf = (table) => db.$client.prepare(`SELECT id FROM ${table} ORDER BY rowid`).pluck().all();

function orderFigures(id) {
  const order = findOrderDetail(id);
  return {
    ...pick(order, "number status customerName email phone address linkToken date channel"),
    ...pick(order, "invoiceNumber vatRate subtotal discount deliveryFee total claimedAt"),
    balance: pick(order.balance, "paid refunded owing refundDue isPaid"),
    lines: order.lines.map((line) => ({
      ...pick(line, "name choice sku price quantity discountShare"),
      batches: line.batches.map((batch) => pick(batch, "number quantity")),
    })),
    payments: order.payments.map((payment) => ({
      ...pick(payment, "method reference status problem received fee bankReference rider"),
      refunds: payment.refunds.map((refund) => pick(refund, "status amount byHand")),
    })),
    history: order.history.map(({ message }) => message),
  };
}

function productFigures(id, time) {
  const variantsAt = (moment) =>
    atTime(moment, () => findProduct(String(id)).variants).map((variant) =>
      pick(variant, "choice sku price originalPrice available"),
    );
  return {
    ...pick(findProduct(String(id)), "name slug pictures"),
    variants: variantsAt(time),
    variantsInTenDays: variantsAt(time + 10 * DAY),
    variantsInThirtyDays: variantsAt(time + 30 * DAY),
    counts: stockItemsOf(getProduct(id)).map((count) => ({
      ...pick(count, "label onHand held"),
      batches: batchesOfItem(count.id).map((batch) => ({
        ...pick(batch, "number expiresAt state units atCost"),
        buyers: customersOf(batch.id).map((customer) => pick(customer, "number units")),
      })),
    })),
  };
}

function reportFigures() {
  const always = { from: parseDay("2026-01-01"), to: parseDay("2027-12-31") };
  const groupings = ["day", "month", "product", "method", "channel"];
  const released = ({ expenses, profit, ...row }) => row;
  const filters = ["paid", "pending", "refund-due", "refunded"];
  const owed = { claimedTransfers, shortPayments, notYetPaid, refundsOwed };
  return {
    totalSales: totalSales(),
    totals: totalsFor(always),
    ...Object.fromEntries(groupings.map((by) => [by, [...reportRows(by, always)].map(released)])),
    filters: Object.fromEntries(filters.map((payment) => [payment, countOrders({ payment })])),
    ...Object.fromEntries(
      Object.entries(owed).map(([name, list]) => [name, pick(list(), "count amount")]),
    ),
    paymentProblems: countPaymentProblems(),
    cashWithRiders: cashWithRiders(),
  };
}

/** Every order, count and report figure of the open shop, as its owner would read them at `time`. */
export function figuresAt(time) {
  return atTime(time, () => ({
    time,
    orders: idsOf("orders").map(orderFigures),
    products: idsOf("products").map((id) => productFigures(id, time)),
    reports: reportFigures(),
  }));
}
