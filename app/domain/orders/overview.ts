import { sql } from "drizzle-orm";
import type { OrderFilters } from "~/lib/orders/order";
import { isUnusedMoney } from "../payments/balance";

/**
 * The orders, read through the index that holds every column of the back office's lists and sums.
 * Left to itself, SQLite picks a narrower index and then reads each row.
 */
export const overview = sql`orders INDEXED BY orders_overview`;

/** Through the small index of the orders that meet `isOwing`, which a query must also say. */
export const owingOrders = sql`orders INDEXED BY orders_owing`;
export const isOwing = sql`paid < total AND status <> 'checkout' AND status <> 'cancelled'`;

/** Deleted or not. Naming the index's first column lets a range of dates use its second. */
export const isPlaced = sql`archived IN (0, 1) AND placed_at IS NOT NULL`;

/** Neither a checkout nor deleted. */
export const isListed = sql`archived = 0 AND placed_at IS NOT NULL`;

/** The rules of `balanceOf`, for many orders at once. */
export const byPayment = {
  paid: sql`paid >= total AND (refunded = 0 OR refunded < paid)`,
  pending: sql`paid < total AND status <> 'cancelled'`,
  refunded: sql`refunded > 0`,
  "refund-due": sql`(
    paid - refunded > iif(status = 'cancelled', 0, total)
    OR id IN (SELECT order_id FROM payments WHERE ${isUnusedMoney})
  )`,
} satisfies Record<NonNullable<OrderFilters["payment"]>, unknown>;
