import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";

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
      AND (SELECT total(quantity) FROM order_lines WHERE order_id = orders.id)
       <> (SELECT -total(change) FROM stock_movements WHERE order_id = orders.id AND reason = 'sale')`,
};

const MONEY_RULES: Record<string, SQL> = {
  "orders whose lines do not add up": sql`
    SELECT number FROM orders
    WHERE (subtotal, discount) <> (
      SELECT total(price * quantity), total(discount_share) FROM order_lines WHERE order_id = orders.id
    )`,
  "checkouts that were paid and never placed": sql`
    SELECT number FROM orders JOIN payments ON payments.order_id = orders.id
    WHERE orders.status = 'checkout' AND payments.status = 'paid'`,
  "invoice numbers that follow a gap": sql`
    SELECT invoice_number FROM orders AS later
    WHERE invoice_number > 1
      AND NOT EXISTS (SELECT 1 FROM orders WHERE invoice_number = later.invoice_number - 1)`,
  "orders that the reports have wrong": sql`
    SELECT substr(order_id, -6) FROM (SELECT * FROM order_figures EXCEPT SELECT * FROM order_sales)`,
  "order lines that the reports have wrong": sql`
    SELECT line_id FROM (
      SELECT product_id, day, line_id, units, sales, discounts, refunds, vat, cost, uncosted
      FROM line_figures EXCEPT SELECT * FROM line_sales
    )`,
  "orders whose paid sum is not that of their payments": sql`
    SELECT number FROM orders
    WHERE paid <> (SELECT total(received) FROM payments WHERE order_id = orders.id AND +status = 'paid')`,
  "transfers with no bank reference, or cash on delivery with no rider": sql`
    SELECT reference FROM payments WHERE status = 'paid'
      AND (method = 'transfer' AND bank_reference IS NULL OR method = 'on-delivery' AND rider_id IS NULL)`,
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
export const moneyBreaches = () => breaches(MONEY_RULES);
