import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { NO_ACTOR } from "~/lib/audit";
import { DAY, HOUR, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { isPaidAhead } from "~/lib/orders/packing";
import type { CustomerRow } from "../../customers/records";
import { enqueue } from "../../jobs";
import { paymentsOfOrder } from "../../payments/attempts";
import { getSettings } from "../../settings";
import { HOLD_TIME } from "../../stock/holds";
import { cancelOrder } from "../fulfilling/cancel";
import { orderRow, recordEvent, type OrderRow } from "../records";
import { recalculate } from "../standing/recalculate";

/** Starts the hours to pay afresh, for an order that is paid ahead. */
export function startDeadline(orderId: string): void {
  if (!isPaidAhead(orderRow(orderId))) return;

  const delay = getSettings("payments").hoursToPay * HOUR;
  db.update(orders)
    .set({ payBy: now() + delay, remindedAt: null })
    .where(eq(orders.id, orderId))
    .run();
  enqueue("expire-order", { orderId }, { delay, key: `expire:${orderId}` });
}

/** For a new order that is not yet paid. A customer with days to pay has those, and no deadline. */
export function giveTimeToPay(orderId: string, customer: CustomerRow | undefined): void {
  if (!customer?.daysToPay || !isPaidAhead(orderRow(orderId))) return startDeadline(orderId);
  recalculate(orderId, { dueAt: startOfDay(now()) + (customer.daysToPay + 1) * DAY - 1 });
}

/** For an order whose shipping was undone. One whose time ran out meanwhile gets all of it again. */
export function resumeDeadline(orderId: string): void {
  const { payBy } = orderRow(orderId);
  if (payBy === null) return;
  if (payBy <= now()) return startDeadline(orderId);
  enqueue("expire-order", { orderId }, { delay: payBy - now(), key: `expire:${orderId}` });
}

/** Once money has come, or is said to have, or the parcel has left, only a person cancels. */
export function canLapse(order: OrderRow): boolean {
  const isUntouched = order.paid === 0 && order.claimedAt === null && order.shippedAt === null;
  return order.status === "processing" && order.owing > 0 && isUntouched;
}

/** A declined card counts, since the buyer can try another on the same page. */
function isPayingThroughPaystack(orderId: string): boolean {
  return paymentsOfOrder(orderId).some(({ method, received, account, createdAt }) => {
    const payableUntil = account?.expiresAt ?? createdAt + HOLD_TIME;
    return method === "paystack" && received === 0 && payableUntil > now();
  });
}

/** Cancels and restocks an order whose time has run out. Answers whether the matter is closed. */
export function expireOrder(orderId: string): boolean {
  return transaction(() => {
    const order = orderRow(orderId);
    if (order.payBy === null || !canLapse(order)) return true;
    if (order.payBy > now() || isPayingThroughPaystack(orderId)) return false;

    recordEvent(orderId, "The time to pay ran out");
    cancelOrder(orderId, { actorId: NO_ACTOR });
    return true;
  });
}
