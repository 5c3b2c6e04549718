import { and, eq, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders, payments } from "~/db/schema";
import type { Customer } from "~/lib/buying/customer";
import { DAY, HOUR, now } from "~/lib/clock";
import type { ConfirmingPayment } from "~/lib/payments/payment";
import type { LineInput } from "../cart/carts";
import { isSameItems } from "../orders/placing/repeats";
import { belongsTo } from "../orders/view";

// A payment that seems to have been made, while Paystack has yet to say so.

/** After this the customer is no longer kept from paying another way. */
const LONGEST_WAIT = DAY;

/** A bank can be slow, so a transfer is still looked for this long after its account ends. */
export const SLOWEST_TRANSFER = HOUR;

export function setConfirming(reference: string, isConfirming: boolean): void {
  const needsChange = isConfirming
    ? and(isNull(payments.confirmingAt), isNull(payments.receivedAt))
    : isNotNull(payments.confirmingAt);
  db.update(payments)
    .set({ confirmingAt: isConfirming ? now() : null })
    .where(and(eq(payments.reference, reference), needsChange))
    .run();
}

function findConfirming(whose: SQL) {
  return db.get<ConfirmingPayment | undefined>(sql`
    SELECT reference, amount, order_id AS orderId
    FROM payments INDEXED BY payments_confirming CROSS JOIN orders ON orders.id = order_id
    WHERE confirming_at > ${now() - LONGEST_WAIT} AND ${whose}
    ORDER BY confirming_at DESC LIMIT 1`);
}

export const confirmingFor = (customer: Customer) => findConfirming(belongsTo(customer));

export const confirmingOn = (orderId: string) => findConfirming(eq(orders.id, orderId));

/** One that would pay for these very items, which must not be offered for payment again. */
export function confirmingItems(customer: Customer, lines: LineInput[]) {
  const payment = findConfirming(sql`${belongsTo(customer)} AND orders.status = 'checkout'`);
  return payment && isSameItems(payment.orderId, lines) ? payment : undefined;
}

/**
 * In a query of orders: money for this one may have been sent. There is word of it, a one-off
 * account could still report it, or Paystack did not answer when it was last asked.
 */
export const mayBePaid = (orderId: SQL) => sql`EXISTS (
  SELECT 1 FROM payments WHERE order_id = ${orderId} AND received_at IS NULL AND (
    confirming_at NOT NULL OR account ->> 'expiresAt' > ${now() - SLOWEST_TRANSFER}
    OR EXISTS (SELECT 1 FROM jobs WHERE key = 'recheck:' || reference AND last_error NOT NULL)
  ))`;
