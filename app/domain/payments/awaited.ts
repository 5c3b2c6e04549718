import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { parseNaira, type Kobo } from "~/lib/money";
import { paginate, type Paging } from "~/lib/paging";
import type { OrderToPay } from "~/lib/payments/statement";
import { existing, Refusal } from "~/lib/refusal";
import { isOwing, owingOrders } from "../orders/overview";
import { hasText, isAmong } from "../text-search";

/** A mark of the order's money. An undone payment keeps its row, so no mark ever comes back. */
const seen = sql`owing || '-' || (
  SELECT count(*) FROM payments AS seen WHERE seen.order_id = orders.id AND seen.received_at IS NOT NULL
)`;

/** A claim speaks for what was owing when it was made, also on an order that is since cancelled. */
export const expectedTransfer = sql`CASE
  WHEN claimed_at IS NULL THEN owing
  WHEN owing = 0 THEN coalesce(claimed_amount, max(0, total - paid))
  ELSE min(owing, coalesce(claimed_amount, owing)) END`;

/** The columns of an `OrderToPay`. */
export const ORDER_TO_PAY = sql`orders.id, number, customer_name AS customerName, owing,
  placed_at AS placedAt, due_at AS dueAt, claimed_at AS claimedAt, claimed_by AS claimedBy,
  ${expectedTransfer} AS expected, ${seen} AS seen`;

/** Every claimed order, and those of the other unpaid ones that meet the condition. */
const unpaid = (condition: SQL) => sql`(
  SELECT id FROM orders INDEXED BY orders_claimed WHERE claimed_at IS NOT NULL
  UNION ALL
  SELECT id FROM ${owingOrders} WHERE ${isOwing} AND claimed_at IS NULL AND ${condition}
) AS unpaid CROSS JOIN orders ON orders.id = unpaid.id`;

const awaited = unpaid(sql`payment_method = 'transfer'`);

/** A transfer may also come for an order that was to be paid by card or on delivery. */
const payable = unpaid(sql`1`);

function matching(search: string): SQL {
  const words = search.replace("#", "").trim();
  if (!words) return sql`1`;
  const names = [sql`number`, sql`customer_name`, sql`coalesce(claimed_by, '')`];
  return sql`(${hasText(names, words)} OR ${expectedTransfer} = ${parseNaira(search)})`;
}

/** Claims, the oldest first, and then the rest, the newest first. */
export function listAwaitedTransfers(search: string, paging: Paging) {
  const from = sql`${awaited} WHERE ${matching(search)}`;
  const { count, amount } = db.get<{ count: number; amount: Kobo }>(
    sql`SELECT count(*) AS count, coalesce(sum(${expectedTransfer}), 0) AS amount FROM ${from}`,
  );
  const page = paginate(count, paging, (limit, offset) =>
    db.all<OrderToPay>(sql`SELECT ${ORDER_TO_PAY} FROM ${from}
      ORDER BY claimed_at IS NULL, claimed_at, placed_at DESC LIMIT ${limit} OFFSET ${offset}`),
  );
  return { ...page, amount };
}

/** Unpaid orders that answer to a search, the nearest in amount first. */
export function searchPayable(search: string, amount: Kobo, limit: number): OrderToPay[] {
  return db.all(sql`SELECT ${ORDER_TO_PAY} FROM ${payable} WHERE ${matching(search)}
    ORDER BY abs(${expectedTransfer} - ${amount}), placed_at DESC LIMIT ${limit}`);
}

export function payableWith(amounts: Kobo[]): OrderToPay[] {
  const from = unpaid(isAmong(sql`owing`, amounts));
  return db.all(sql`SELECT ${ORDER_TO_PAY} FROM ${from} ORDER BY placed_at`);
}

export function ordersToPayNumbered(numbers: string[]): OrderToPay[] {
  return db.all(
    sql`SELECT ${ORDER_TO_PAY} FROM orders WHERE ${isAmong(sql`number`, numbers)} AND +status <> 'checkout'`,
  );
}

export function orderToPay(id: string): OrderToPay {
  const order = db.get<OrderToPay | undefined>(
    sql`SELECT ${ORDER_TO_PAY} FROM orders WHERE id = ${id} AND status <> 'checkout'`,
  );
  return existing(order, "Order");
}

export function openClaims(): OrderToPay[] {
  return db.all(sql`SELECT ${ORDER_TO_PAY} FROM orders INDEXED BY orders_claimed
    WHERE claimed_at IS NOT NULL ORDER BY claimed_at`);
}

/** Refuses a form that is sent twice, or was opened before the order's money changed. */
export function requireAsSeen(orderId: string, asSeen: string): OrderToPay {
  const order = orderToPay(orderId);
  if (order.seen === asSeen) return order;
  throw new Refusal(
    `Nothing more was recorded: the payments or the total of order #${order.number} have changed since that page was opened. Check the order first.`,
    { kind: "conflict" },
  );
}
