import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { miscalculatedOrders } from "./orders/standing/recalculate";
import { DAY_FIGURES } from "./orders/standing/report-rows";

/** Each query names what breaks one rule. In a sound shop none finds anything. */
const STOCK_RULES: Record<string, SQL> = {
  "stock items whose count is not the sum of their movements": sql`
    SELECT id FROM stock_items
    WHERE on_hand <> (SELECT total(change) FROM stock_movements WHERE stock_item_id = stock_items.id)`,
  "batches whose count is not the sum of their movements": sql`
    SELECT number FROM batch_counts JOIN batches ON batches.id = batch_id
    WHERE on_hand <> (
      SELECT total(change) FROM stock_movements
      WHERE batch_id = batches.id AND stock_item_id = batch_counts.stock_item_id
    )`,
  "stock items with more in batches than on hand": sql`
    SELECT id FROM stock_items
    WHERE on_hand < (SELECT total(on_hand) FROM batch_counts WHERE stock_item_id = stock_items.id)`,
  "orders that put back more of a batch than they took": sql`
    SELECT number FROM stock_movements JOIN orders ON orders.id = order_id
    WHERE batch_id IS NOT NULL GROUP BY order_line_id, batch_id HAVING sum(change) > 0`,
  "orders that took other stock than they list": sql`
    SELECT number FROM orders
    WHERE status NOT IN ('checkout', 'cancelled')
      AND (
        SELECT total(quantity - restocked) FROM order_lines WHERE order_id = orders.id AND NOT is_one_off
      ) <> (SELECT -total(change) FROM stock_movements WHERE order_id = orders.id)`,
};

const MONEY_RULES: Record<string, SQL> = {
  "order lines that differ from their credit notes": sql`
    SELECT id FROM order_lines
    WHERE cancelled + returned > quantity OR (cancelled + returned, credited) <> (
      SELECT total(quantity), total(credit_lines.amount)
      FROM credit_lines JOIN credits ON credits.id = credit_id
      WHERE order_line_id = order_lines.id AND voided_at IS NULL
    )`,
  "checkouts that were paid and never placed": sql`
    SELECT number FROM orders JOIN payments ON payments.order_id = orders.id
    WHERE orders.status = 'checkout' AND payments.status = 'paid'`,
  "invoice numbers that follow a gap": sql`
    SELECT invoice_number FROM orders AS later
    WHERE invoice_number > 1
      AND NOT EXISTS (SELECT 1 FROM orders WHERE invoice_number = later.invoice_number - 1)`,
  "credit note numbers that follow a gap": sql`
    SELECT number FROM credits AS later
    WHERE number > 1 AND NOT EXISTS (SELECT 1 FROM credits WHERE number = later.number - 1)`,
  "days whose report is not the sum of their orders": sql.raw(`
    SELECT date(day / 1000, 'unixepoch', '+12 hours') FROM (
      SELECT day, method, channel, ${DAY_FIGURES} FROM day_sales
      UNION ALL
      SELECT day, method, channel, ${DAY_FIGURES.map((name) => `-${name}`)} FROM order_sales
    ) GROUP BY day, method, channel
    HAVING ${DAY_FIGURES.map((name) => `sum(${name}) <> 0`).join(" OR ")}`),
  "cash on delivery with no rider": sql`
    SELECT reference FROM payments
    WHERE status = 'paid' AND method = 'on-delivery' AND rider_id IS NULL`,
  "customers whose store credit is not the sum of its entries": sql`
    SELECT id FROM customers
    WHERE store_credit <> (SELECT total(change) FROM store_credit WHERE customer_id = customers.id)`,
  "customers whose debt is not that of their orders": sql`
    SELECT id FROM customers
    WHERE owing <> (SELECT total(owing) FROM orders WHERE customer_id = customers.id)`,
  "payments refunded beyond what they brought": sql`
    SELECT reference FROM payments
    WHERE received < (SELECT total(amount) FROM refunds WHERE payment_id = payments.id AND status <> 'failed')`,
};

function breaches(rules: Record<string, SQL>): string[] {
  return Object.entries(rules).flatMap(([what, query]) => {
    const names = db.values(sql`${query} LIMIT 10`).flat();
    return names.length > 0 ? [`${what}: ${names.join(", ")}`] : [];
  });
}

export const stockBreaches = () => breaches(STOCK_RULES);

export function moneyBreaches(): string[] {
  const numbers = miscalculatedOrders().slice(0, 10).join(", ");
  const stale = numbers ? [`orders whose stored figures are out of date: ${numbers}`] : [];
  return [...breaches(MONEY_RULES), ...stale];
}
