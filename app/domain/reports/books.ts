import { eq, getTableColumns, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders, orderSales } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { slicesOf } from "~/lib/lists";
import type { Kobo } from "~/lib/money";
import type { PaymentMethod } from "~/lib/orders/order";
import type { Period } from "~/lib/reports/figures";
import { isFromTill } from "../counter/takings";
import { expensesPaidIn } from "../expenses";
import { isAmong } from "../text-search";
import { withMargin } from "./figures";

// The accountant's lists. Each is read a day at a time, so any period takes little memory.

/** The period's days from the shop's first record, and none after today. */
function* daysOf({ from, to }: Period): Generator<number> {
  const { first } = db.get<{ first: number | null }>(sql`SELECT min(time) AS first FROM (
    SELECT min(placed_at) AS time FROM orders
    UNION ALL SELECT min(received_at) FROM payments
    UNION ALL SELECT min(paid_on) FROM expenses)`);
  const last = Math.min(to, now());
  for (let day = Math.max(from, startOfDay(first ?? now())); day <= last; day += DAY) yield day;
}

function ordersAmong(rowIds: number[]) {
  const { number, invoiceNumber, customerName, status, placedAt, kept } = orders;
  const courierPay = sql<Kobo>`(SELECT total(amount) FROM expenses WHERE order_id = orders.id)`;
  const own = { number, invoiceNumber, customerName, status, placedAt, kept, courierPay };
  return db
    .select({ ...getTableColumns(orderSales), ...own })
    .from(orders)
    .innerJoin(orderSales, eq(orderSales.orderId, orders.id))
    .where(isAmong(sql`orders.rowid`, rowIds))
    .orderBy(placedAt, invoiceNumber)
    .all()
    .map(withMargin);
}

export function* ordersIn(period: Period) {
  for (const day of daysOf(period)) {
    const rowIds = db.values<[number]>(sql`SELECT rowid FROM orders
      WHERE placed_at >= ${day} AND placed_at < ${day + DAY} ORDER BY placed_at`);
    for (const some of slicesOf(rowIds.flat(), 200)) yield* ordersAmong(some);
  }
}

const expensesOn = (day: number) => expensesPaidIn({ from: day, to: day }).all().reverse();

export function* expensesIn(period: Period) {
  for (const day of daysOf(period)) yield* expensesOn(day);
}

export interface Movement {
  at: number;
  what: "Payment" | "Refund";
  method: PaymentMethod;
  orderNumber: string | null;
  reference: string;
  amount: Kobo;
  fee: Kobo;
}

/** Store credit is left out, since no money moves when it is kept or spent. */
function movementsOn(day: number): Movement[] {
  return db.all<Movement>(sql`
    SELECT received_at AS at, 'Payment' AS what, method, number AS orderNumber,
      coalesce(bank_reference, reference) AS reference, received AS amount, fee
    FROM payments INDEXED BY payments_by_time LEFT JOIN orders ON orders.id = order_id
    WHERE received_at >= ${day} AND received_at < ${day + DAY}
      AND received > 0 AND method <> 'store-credit'
    UNION ALL
    SELECT refunds.created_at, 'Refund',
      CASE WHEN NOT by_hand THEN method WHEN ${isFromTill} THEN 'cash' ELSE 'transfer' END,
      number, refunds.reference, refunds.amount, 0
    FROM refunds INDEXED BY refunds_by_time
    JOIN payments ON payments.id = payment_id LEFT JOIN orders ON orders.id = order_id
    WHERE refunds.created_at >= ${day} AND refunds.created_at < ${day + DAY}
      AND refunds.status NOT IN ('requested', 'failed') AND NOT as_credit
    UNION ALL
    SELECT created_at, 'Refund', 'store-credit', NULL, '', -change, 0 FROM store_credit
    WHERE reason = 'paid-out' AND created_at >= ${day} AND created_at < ${day + DAY}
    ORDER BY at`);
}

/** Each day's payments and refunds, and then its expenses. Lost stock moved no money. */
export function* moneyIn(period: Period) {
  for (const day of daysOf(period)) {
    yield* movementsOn(day);
    yield* expensesOn(day).filter(({ kind }) => kind !== "lost-stock");
  }
}
