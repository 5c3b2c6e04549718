import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { batchState } from "../stock/sellable";
import { unitsPacked } from "./sold";

const unitsRefunded = sql`(
  SELECT total(refund_lines.quantity)
  FROM payments CROSS JOIN refunds ON payment_id = payments.id
  CROSS JOIN refund_lines ON refund_id = refunds.id
  WHERE payments.order_id = orders.id AND refund_lines.order_line_id = order_lines.id
    AND +refunds.status <> 'failed'
)`;

/** It starts from the orders, since those that wait stay few while expired batches pile up. */
function flaggedWhere(condition: SQL): string[] {
  const query = sql`SELECT DISTINCT orders.id FROM orders
    CROSS JOIN stock_movements ON stock_movements.order_id = orders.id
    CROSS JOIN batches ON batches.id = stock_movements.batch_id
    CROSS JOIN order_lines ON order_lines.id = stock_movements.order_line_id
    WHERE ${condition} AND orders.status = 'processing'
      AND ${batchState} IN ('recalled', 'expired') AND order_lines.quantity > ${unitsRefunded}
    GROUP BY order_lines.id, batches.id HAVING ${unitsPacked} > 0`;
  return db.values<[string]>(query).map(([id]) => id);
}

/** The ids of the orders that have yet to ship, and are packed from a recalled or expired batch. */
export function flaggedOrders(): string[] {
  return flaggedWhere(sql`TRUE`);
}

export function isFlagged(orderId: string): boolean {
  return flaggedWhere(sql`orders.id = ${orderId}`).length > 0;
}
