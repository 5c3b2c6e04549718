import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { batchState } from "../stock/sellable";
import { unitsPacked } from "./sold";

/** It starts from the orders, since those that wait stay few while expired batches pile up. */
function flaggedWhere(source: SQL, condition = sql`TRUE`): string[] {
  const query = sql`SELECT DISTINCT orders.id FROM ${source}
    CROSS JOIN stock_movements ON stock_movements.order_id = orders.id
    CROSS JOIN batches ON batches.id = stock_movements.batch_id
    CROSS JOIN order_lines ON order_lines.id = stock_movements.order_line_id
    WHERE ${condition} AND orders.to_pack IS NOT NULL AND order_lines.parcel = orders.to_pack
      AND ${batchState} IN ('recalled', 'expired') AND order_lines.quantity > order_lines.cancelled
    GROUP BY order_lines.id, batches.id HAVING ${unitsPacked} > 0`;
  return db.values<[string]>(query).map(([id]) => id);
}

/** The ids of the orders that have yet to ship, and are packed from a recalled or expired batch. */
export function flaggedOrders(): string[] {
  return flaggedWhere(sql`orders INDEXED BY orders_to_pack`);
}

export function isFlagged(orderId: string): boolean {
  return flaggedWhere(sql`orders`, sql`orders.id = ${orderId}`).length > 0;
}
