import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import type { OwedList, OwedOrder } from "~/lib/payments/money-owed";
import { byPayment, isOwing, isPlaced, overview, owingOrders } from "../orders/overview";
import { isStale } from "../orders/placing/stale";
import { expectedTransfer } from "../payments/awaited";

const SHOWN = 20;

interface Source {
  from: SQL;
  where: SQL;
  amount: SQL;
  since?: SQL;
}

/** The oldest orders of a kind, with the count and the sum of all of them, in one pass. */
function oldest({ from, where, amount, since = sql`placed_at` }: Source): OwedList {
  const rows = db.all<OwedOrder & { count: number; sum: Kobo }>(sql`
    SELECT *, count(*) OVER () AS count, sum(amount) OVER () AS sum FROM (
      SELECT id, number, customer_name AS customerName, status, ${amount} AS amount, ${since} AS since
      FROM ${from} WHERE ${where}
    ) ORDER BY since LIMIT ${SHOWN}`);
  return {
    count: rows[0]?.count ?? 0,
    amount: rows[0]?.sum ?? 0,
    orders: rows.map(({ count, sum, ...order }) => order),
  };
}

/** The part of what is owing that a claim speaks for. The order may have gone up since. */
const claimed = sql`iif(claimed_at IS NULL, 0, ${expectedTransfer})`;

/** Buyers say that they have paid, and no one has looked at the bank yet. */
export function claimedTransfers(): OwedList {
  return oldest({
    from: sql`orders INDEXED BY orders_claimed`,
    where: sql`claimed_at IS NOT NULL`,
    amount: expectedTransfer,
    since: sql`claimed_at`,
  });
}

const unclaimedDebts = (condition: SQL) =>
  oldest({
    from: owingOrders,
    where: sql`${isOwing} AND owing > ${claimed} AND (${condition})`,
    amount: sql`owing - ${claimed}`,
  });

/** Paid in part, or delivered with no money recorded. With days to pay, only once they have run out. */
const isShort = () => sql`iif(due_at IS NULL, paid > 0 OR status = 'delivered', due_at < ${now()})`;

export const shortPayments = () => unclaimedDebts(isShort());

/** Waiting for a transfer, to be paid on delivery, or within its days to pay. */
export const notYetPaid = () => unclaimedDebts(sql`NOT ${isShort()}`);

export const staleOrders = () =>
  oldest({ from: owingOrders, where: isStale(), amount: sql`owing` });

export const refundsOwed = () =>
  oldest({
    from: overview,
    where: sql`${isPlaced} AND ${byPayment("refund-due")}`,
    amount: sql`refund_due`,
  });
