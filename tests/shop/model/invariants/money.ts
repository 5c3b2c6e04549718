import { expect } from "vitest";
import { moneyBreaches } from "~/domain/consistency";
import { listOrders } from "~/domain/orders/list";
import { findOrder } from "~/domain/orders/view";
import { listPaymentProblems } from "~/domain/payments/problems";
import { totalSales } from "~/domain/reports/sales";
import { sum } from "~/lib/money";
import { isCharged } from "~/services/practice-gateway/books";
import { rows } from "../world";

const EVERYTHING = { page: 1, size: 1000 };

const receipts = () =>
  rows(`
    SELECT *, (SELECT total(amount) FROM refunds WHERE payment_id = payments.id AND status NOT IN ('failed', 'requested')) AS refunded,
      (SELECT total(amount) FROM refunds WHERE payment_id = payments.id AND by_hand) AS byHand
    FROM payments WHERE received > 0`);

/** Every kobo received or owing is a sale, a refund, a refund due, paid ahead or resolved. */
export function checkMoney() {
  expect(moneyBreaches()).toEqual([]);
  const payments = receipts();
  const orders = rows("SELECT id FROM orders").map(({ id }) => findOrder(id));

  const received = sum(payments.map((payment) => payment.received));
  const refunded = sum(payments.map((payment) => payment.refunded));
  const due = sum(orders.map((order) => order.balance.refundDue));
  const resolved = sum(
    payments.filter((one) => one.resolved_at).map((one) => one.received - one.refunded),
  );
  const placed = orders.filter((order) => order.status !== "checkout");
  const owing = sum(placed.map((order) => order.balance.owing));
  const ahead = sum(
    rows("SELECT kept - worth AS amount FROM orders WHERE money_state = 'delivery-to-settle'").map(
      ({ amount }) => amount,
    ),
  );
  expect(totalSales() + refunded + due + resolved + ahead).toBe(received + owing);

  const shown = [
    ...listOrders(EVERYTHING, { payment: "refund-due" }).items,
    ...listPaymentProblems(EVERYTHING).items.map((payment) => payment.order),
  ].map((order) => order.id);
  for (const { id, balance } of orders) {
    if (balance.refundDue > 0) expect(shown, "a refund due is before the owner").toContain(id);
  }
}

/** Once the jobs have caught up, the shop's books are Paystack's. */
export function checkAgainstPaystack({ gateway, references }) {
  const theirs = references
    .map(gateway.books.byReference)
    .filter(isCharged)
    .map(({ id, reference, amount }) => [reference, amount, gateway.books.refunds.totalOf(id)]);
  const ours = receipts()
    .filter(({ method }) => method === "paystack")
    .map(({ reference, received, refunded, byHand }) => [reference, received, refunded - byHand]);

  expect(ours.sort()).toEqual(theirs.sort());
  expect(rows("SELECT id FROM refunds WHERE status NOT IN ('processed', 'failed')")).toEqual([]);
}
