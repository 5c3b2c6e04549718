import { isDeepStrictEqual } from "node:util";
import { eq, sql, type SQL } from "drizzle-orm";
import { db, prepared, readConsistently } from "~/db/connection";
import { orderLines, orders, payments } from "~/db/schema";
import { rowsBy, updater } from "~/db/statements";
import type { Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { replaceReportRows, reportRowsOf, storedReportRows } from "./report-rows";
import { standingOf, totalsOf, type Facts } from "./work-out";

const linesOfOrder = rowsBy(orderLines, orderLines.orderId);

const storeOrder = updater(orders, orders.id);

const receiptsOf = prepared(() =>
  db
    .select({
      method: payments.method,
      usable: sql`payments.status = 'paid'`.mapWith(Boolean),
      resolved: sql`resolved_at IS NOT NULL`.mapWith(Boolean),
      received: payments.received,
      fee: payments.fee,
      refunded: sql<Kobo>`(
        SELECT total(amount) FROM refunds
        WHERE payment_id = payments.id AND +refunds.status NOT IN ('requested', 'failed')
      )`,
      awaitsAnswer: sql`EXISTS (
        SELECT 1 FROM refunds WHERE payment_id = payments.id AND +refunds.status = 'requested'
      )`.mapWith(Boolean),
      disputed: sql`EXISTS (
        SELECT 1 FROM disputes WHERE payment_id = payments.id AND disputes.status <> 'closed'
      )`.mapWith(Boolean),
    })
    .from(payments)
    .where(sql`order_id = ${sql.placeholder("id")} AND +payments.status IN ('paid', 'unusable')`)
    .orderBy(payments.id)
    .prepare(),
);

const ofCredits = (column: SQL) =>
  sql<Kobo>`(SELECT total(${column}) FROM credits WHERE order_id = orders.id AND voided_at IS NULL)`;

const orderWithCredits = prepared(() =>
  db
    .select({ order: orders, amount: ofCredits(sql`amount`), extra: ofCredits(sql`extra`) })
    .from(orders)
    .where(eq(orders.id, sql.placeholder("id")))
    .prepare(),
);

type Edits = Partial<Facts["order"]>;

function workOut(id: string, edits: Edits = {}) {
  const { order: stored, ...credits } = existing(orderWithCredits().get({ id }), "Order");
  const facts: Facts = {
    order: { ...stored, ...edits },
    lines: linesOfOrder(id),
    receipts: receiptsOf().all({ id }),
    credits,
  };
  const standing = standingOf(facts);
  // A cancelled order's claim stays, as someone must still look whether that money came.
  const isClaimOver = standing.owing === 0 && facts.order.status !== "cancelled";
  const columns = {
    ...edits,
    ...totalsOf(facts),
    ...standing,
    ...(isClaimOver && { claimedAt: null, claimedBy: null }),
  };
  const changes = Object.entries(columns).filter(
    ([name, value]) => !isDeepStrictEqual(value, stored[name as keyof typeof columns]),
  );
  const rows = reportRowsOf(facts, standing);
  return { changes, rows, storedRows: rows && storedReportRows(facts) };
}

/**
 * Stores an order's totals, money state, readiness and report rows. Whatever changes its lines,
 * status, credit notes, payments or refunds calls this in the same transaction. `edits` to the
 * order itself are stored in the same write.
 */
export function recalculate(id: string, edits?: Edits): void {
  const { changes, rows, storedRows } = workOut(id, edits);
  storeOrder(id, Object.fromEntries(changes));
  if (rows && !isDeepStrictEqual(rows, storedRows)) replaceReportRows(storedRows, rows);
}

const everyOrder = () => db.select({ id: orders.id, number: orders.number }).from(orders).all();

/** After a migration, since the rules may have changed with it. */
export function recalculateAll(): void {
  for (const { id } of everyOrder()) recalculate(id);
}

/** The numbers of the orders that `recalculate` would change. In a sound shop there are none. */
export function miscalculatedOrders(): string[] {
  return everyOrder()
    .filter(({ id }) => {
      const { changes, rows, storedRows } = readConsistently(() => workOut(id));
      return changes.length > 0 || !isDeepStrictEqual(rows, storedRows);
    })
    .map(({ number }) => number);
}
