import { and, eq, inArray, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { payments } from "~/db/schema";
import type { Kobo } from "~/lib/money";
import type { Balance, OrderStatus } from "~/lib/orders/order";
import { balanceOf } from "~/lib/payments/balance";

/** What has gone back, or is on its way back, from the selected payment. */
export const refunded = sql<Kobo>`coalesce((
  SELECT sum(refunds.amount) FROM refunds
  WHERE refunds.payment_id = payments.id AND refunds.status <> 'failed'
), 0)`;

/** Money that paid for nothing, and that no one has sent back or dealt with. */
export const isUnusedMoney = sql`(
  payments.status = 'unusable' AND payments.resolved_at IS NULL AND payments.received > ${refunded}
)`;

const receiptsOf = prepared(() =>
  db
    .select({
      usable: sql`${payments.status} = 'paid'`.mapWith(Boolean),
      resolved: sql`${payments.resolvedAt} IS NOT NULL`.mapWith(Boolean),
      received: payments.received,
      refunded,
    })
    .from(payments)
    .where(
      and(
        eq(payments.orderId, sql.placeholder("id")),
        inArray(payments.status, ["paid", "unusable"]),
      ),
    )
    .prepare(),
);

export function orderBalance(order: { id: string; status: OrderStatus; total: Kobo }): Balance {
  return balanceOf(order, receiptsOf().all({ id: order.id }));
}
