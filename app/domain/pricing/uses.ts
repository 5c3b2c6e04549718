import { and, eq, notInArray, or, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { hasOrdered, ordersBy, type Identity } from "../customers/identity";
import { countRows } from "../rows";
import { NO_CART } from "../stock/availability";
import type { Discount } from "./discounts";

// Who has used a discount, and who may still.

export interface CustomerKeys extends Identity {
  /** Stands for the customer's own checkout, whose hold never counts against them. */
  cartId?: number | null;
  /** A walk-in who gives no contact, and may have come many times before. */
  isAnonymous?: boolean;
}

const isPlaced = notInArray(orders.status, ["checkout", "cancelled"]);

function countUses(discountId: number, which: SQL, customer?: CustomerKeys): number {
  const byCustomer =
    customer &&
    or(sql`${orders.userId} = ${customer.userId}`, sql`${orders.email} = ${customer.email}`);
  const where = and(eq(orders.discountId, discountId), which, byCustomer);
  return countRows(orders, where);
}

/** Placed orders use a discount up; cancelling one gives the use back. */
export function timesUsed(discountId: number, customer?: CustomerKeys): number {
  return countUses(discountId, isPlaced, customer);
}

const FIRST_ORDERS = "This code is only for a first order";

export function whyNotFirstOrder({ firstOrderOnly }: Discount, customer: CustomerKeys) {
  const isRefused = firstOrderOnly && (customer.isAnonymous || hasOrdered(customer));
  return isRefused ? FIRST_ORDERS : undefined;
}

/**
 * Why this customer cannot use the discount again, if its limits say so. A checkout holds its use
 * as it holds its stock, and while it does it goes before other checkouts.
 */
export function limitReached(
  { id, totalLimit, customerLimit, firstOrderOnly }: Discount,
  customer: CustomerKeys,
  { isHeld = false } = {},
): string | undefined {
  const heldByOthers = sql`status = 'checkout' AND hold_expires_at > ${now()}
    AND cart_id <> ${customer.cartId ?? NO_CART}`;
  const held = (by?: CustomerKeys) => (isHeld ? 0 : countUses(id, heldByOthers, by));

  if (totalLimit !== null) {
    const left = totalLimit - timesUsed(id);
    if (left <= 0) return "This code has been used up";
    if (left <= held())
      return "This code has been used up, unless another buyer does not pay. Try again in half an hour.";
  }
  if (customerLimit !== null && timesUsed(id, customer) + held(customer) >= customerLimit) {
    return "You have already used this code";
  }
  if (!firstOrderOnly) return undefined;

  // A payment is not turned away for any order placed meanwhile, only for another such discount.
  const isForFirstOrders = sql`+discount_id IN (SELECT id FROM discounts WHERE first_order_only)`;
  const { userId, email, phone = null } = customer;
  const other = db.get(sql`
    SELECT 1 FROM orders
    WHERE ${ordersBy(customer)} AND +status NOT IN ('checkout', 'cancelled') AND ${isForFirstOrders}
    UNION ALL
    SELECT 1 FROM orders INDEXED BY orders_unplaced
    WHERE ${Number(!isHeld)} AND created_at > ${now() - DAY} AND ${heldByOthers} AND ${isForFirstOrders}
      AND (user_id = ${userId} OR email = ${email} OR phone = ${phone})`);
  return other ? FIRST_ORDERS : undefined;
}
