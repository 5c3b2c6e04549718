import { sql } from "drizzle-orm";
import { transaction } from "~/db/connection";
import { DAY, now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { countRows } from "../../rows";
import { cancelOrder } from "../fulfilling/cancel";
import { isOwing, owingOrders } from "../overview";
import { updateOrder, placedOrderRow } from "../records";

const UNCHECKED_CLAIM = DAY;
const UNSHIPPED_ORDER = 3 * DAY;

/**
 * An order that keeps stock from other buyers, has brought no money, and will not cancel itself:
 * its buyer's "I have paid" has not been looked at, or it has no time to pay.
 */
export const isStale = () => sql`${isOwing} AND paid = 0
  AND status = 'processing' AND shipped_at IS NULL
  AND iif(claimed_at IS NULL,
    pay_by IS NULL AND due_at IS NULL AND placed_at < ${now() - UNSHIPPED_ORDER},
    claimed_at < ${now() - UNCHECKED_CLAIM})`;

export function countStaleOrders(which = sql`TRUE`): number {
  return countRows(owingOrders, sql`${isStale()} AND ${which}`);
}

/** Cancels a stale order and restocks it. One tap does this, so it looks at the order afresh. */
export function releaseStaleOrder(orderId: string, actorId: number): string {
  return transaction(() => {
    const { number, status } = placedOrderRow(orderId);
    if (status === "cancelled") return number;
    if (countStaleOrders(sql`id = ${orderId}`) === 0) {
      throw new Refusal(`Order #${number} has changed since this page opened, so it was kept.`, {
        kind: "conflict",
      });
    }

    const unclaimed = { claimedAt: null, claimedBy: null };
    updateOrder(orderId, unclaimed, "Its stock was released, as no money had come", actorId);
    cancelOrder(orderId, { actorId });
    return number;
  });
}
