import { sql, type SQL } from "drizzle-orm";
import type { PaymentFilter } from "~/lib/orders/order";
import { MONEY_STATES_BY_FILTER } from "~/lib/orders/standing";

/**
 * The orders, read through the index that holds every column of the back office's lists and sums.
 * Left to itself, SQLite picks a narrower index and then reads each row.
 */
export const overview = sql`orders INDEXED BY orders_overview`;

/** Through the small index of the orders that meet `isOwing`, which a query must also say. */
export const owingOrders = sql`orders INDEXED BY orders_owing`;
export const isOwing = sql`owing > 0 AND status <> 'checkout'`;

/** Deleted or not. Naming the index's first column lets a range of dates use its second. */
export const isPlaced = sql`archived IN (0, 1) AND placed_at IS NOT NULL`;

/** Neither a checkout nor deleted. */
export const isListed = sql`archived = 0 AND placed_at IS NOT NULL`;

export function byPayment(filter: PaymentFilter): SQL {
  if (filter === "refund-due") return sql`refund_due > 0`;
  return sql`money_state IN ${MONEY_STATES_BY_FILTER[filter]}`;
}
