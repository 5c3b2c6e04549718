import { and, eq, isNotNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders, payments } from "~/db/schema";
import { NO_ACTOR } from "~/lib/audit";
import { DAY, now } from "~/lib/clock";
import { discardMailTo } from "../outbox";
import { findLogin } from "../users/users";
import { updateOrder, type OrderRow } from "./records";

/** Longer than the shop keeps asking Paystack about an attempt. */
const LATEST_PAYMENT = 4 * DAY;

const NOBODY = {
  customerName: "Deleted user",
  email: null,
  phone: null,
  handle: null,
  customerId: null,
  address: null,
  customerNote: null,
  marketingConsentAt: null,
  fingerprint: null,
  requestHash: null,
  claimedBy: null,
  network: null,
};

/** Whether a parcel or some money may still have to find the buyer. */
function needsItsCustomer(order: OrderRow): boolean {
  if (order.toPack !== null || order.status === "shipped") return true;
  const { owing, refundDue } = order;
  if (refundDue > 0 || order.claimedAt !== null) return true;
  if (order.status === "delivered" && owing > 0) return true;
  if (order.status !== "checkout" || now() - order.createdAt > LATEST_PAYMENT) return false;
  return db.select().from(payments).where(eq(payments.orderId, order.id)).get() !== undefined;
}

/** Takes the buyer's details off their finished orders, and answers with how many must wait. */
export function anonymiseOrders(userId: number): number {
  return transaction(() => {
    const where = and(eq(orders.userId, userId), isNotNull(orders.email));
    const named = db.select().from(orders).where(where).all();
    const finished = named.filter((order) => !needsItsCustomer(order));

    for (const { id } of finished) {
      updateOrder(id, NOBODY, "The buyer's details were removed with their account", NO_ACTOR);
    }
    for (const email of new Set(finished.map((order) => order.email))) {
      // The address may have a new account by now, whose mail is its own.
      if (email && !findLogin(email)) discardMailTo(email);
    }
    return named.length - finished.length;
  });
}
