import { and, inArray, isNotNull, lt, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import {
  carts,
  orders,
  outbox,
  payments,
  stockAlerts,
  stockHolds,
  tokens,
  users,
} from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { stopRechecking } from "./payments/attempts";
import { deleteOldBankCredits } from "./payments/statement/records";

const GUEST_CART_LIFETIME = 60 * DAY;
const CHECKOUT_LIFETIME = 30 * DAY;
const UNANSWERED_CHECKOUT_LIFETIME = 180 * DAY;
const CHECKOUTS_AT_ONCE = 200;
const ALERT_LIFETIME = 365 * DAY;
const SENT_MAIL_LIFETIME = 90 * DAY;

/** Deletes what has lapsed or been forgotten. No rule depends on it having run. */
export function tidyUp(): void {
  transaction(() => {
    deleteOldBankCredits();
    db.delete(tokens).where(lt(tokens.expiresAt, now())).run();
    db.delete(stockHolds).where(lt(stockHolds.expiresAt, now())).run();
    db.delete(stockAlerts)
      .where(lt(stockAlerts.createdAt, now() - ALERT_LIFETIME))
      .run();
    db.delete(outbox)
      .where(lt(outbox.sentAt, now() - SENT_MAIL_LIFETIME))
      .run();
    db.update(users)
      .set({ network: null })
      .where(and(isNotNull(users.network), lt(users.createdAt, now() - DAY)))
      .run();
    db.delete(carts)
      .where(and(isNotNull(carts.guestId), lt(carts.touchedAt, now() - GUEST_CART_LIFETIME)))
      .run();
  });
}

/**
 * Deletes some checkouts that were never paid, addresses and all, and answers with how many. One
 * stays longer while Paystack has not said how its payment ended, and for good if money came.
 */
export function deleteOldCheckouts(): number {
  const hasPayment = sql`SELECT 1 FROM payments WHERE order_id = orders.id`;
  return transaction(() => {
    const ids = db
      .values<[string]>(
        sql`SELECT id FROM orders INDEXED BY orders_unplaced
          WHERE status = 'checkout' AND created_at < ${now() - CHECKOUT_LIFETIME}
            AND NOT EXISTS (${hasPayment} AND received_at IS NOT NULL)
            AND (created_at < ${now() - UNANSWERED_CHECKOUT_LIFETIME} OR NOT EXISTS (
              ${hasPayment} AND EXISTS (SELECT 1 FROM jobs WHERE key = 'recheck:' || reference)
            ))
          LIMIT ${CHECKOUTS_AT_ONCE}`,
      )
      .flat();

    const attempts = db.delete(payments).where(inArray(payments.orderId, ids)).returning().all();
    for (const { reference } of attempts) stopRechecking(reference);
    return db.delete(orders).where(inArray(orders.id, ids)).run().changes;
  });
}
