import { sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { HOUR, now } from "~/lib/clock";
import { orderLinkPath } from "~/lib/orders/link";
import { mapPage, pageOfList, type Paging } from "~/lib/paging";
import { isOwing, owingOrders } from "../orders/overview";
import { canLapse } from "../orders/placing/deadline";
import { isSameItems } from "../orders/placing/repeats";
import { orderLineRows, orderRow, recordEvent, type OrderRow } from "../orders/records";
import { queueMail } from "../outbox";
import { mayBePaid } from "../payments/confirming";
import { getSettings } from "../settings";
import { noteReminded, toOrderReminder } from "./reminders";

// Orders that will be cancelled unless they are paid, of which no payment is known or claimed.

type Unpaid = OrderRow & { payBy: number };

/** Someone who gave up on a transfer, and paid for the same items another way, must not pay again. */
function isPaidElsewhere({ id, customerId, placedAt }: OrderRow): boolean {
  return db
    .values<[string]>(
      sql`SELECT id FROM orders WHERE customer_id = ${customerId} AND placed_at > ${placedAt}
        AND status <> 'cancelled' AND (paid > 0 OR claimed_at NOT NULL)`,
    )
    .some(([later]) => isSameItems(later, orderLineRows(id)));
}

/** The first to be cancelled comes first. */
function unpaidOrders(which = sql`TRUE`): Unpaid[] {
  return db
    .values<[string]>(
      sql`SELECT id FROM ${owingOrders}
        WHERE ${isOwing} AND ${which} AND pay_by > ${now()} AND NOT ${mayBePaid(sql`orders.id`)}
        ORDER BY pay_by`,
    )
    .map(([id]) => orderRow(id))
    .filter((order): order is Unpaid => canLapse(order) && !isPaidElsewhere(order));
}

export const isUnpaid = (id: string) => unpaidOrders(sql`id = ${id}`).length > 0;

export function listUnpaid(paging: Paging) {
  return mapPage(pageOfList(unpaidOrders(), paging), (order) => ({
    ...toOrderReminder(order, order.payBy),
    number: order.number,
    amount: order.owing,
    linkPath: orderLinkPath(order),
  }));
}

/** The ids of those with an email that are in the last quarter of their time to pay. */
export function ordersToRemind(which = sql`TRUE`): string[] {
  const soon = now() + (getSettings("payments").hoursToPay * HOUR) / 4;
  const isDue = sql`pay_by <= ${soon} AND reminded_at IS NULL AND email NOT NULL AND ${which}`;
  return unpaidOrders(isDue).map(({ id }) => id);
}

/** It is about their own order, so it needs no consent. */
export function mailPaymentReminder(id: string): void {
  transaction(() => {
    if (ordersToRemind(sql`id = ${id}`).length === 0) return;
    noteReminded(id);
    recordEvent(id, "Reminded by email to pay");
    queueMail(orderRow(id).email, { kind: "payment-reminder", orderId: id });
  });
}
