import { and, eq, isNotNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders, payments } from "~/db/schema";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { DAY, now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { forgetOrders, wouldStrandStoreCredit } from "../customers/forgetting";
import { discardMailTo } from "../outbox";
import { forgetSenders } from "../payments/statement/records";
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

function isBeingPaid(checkout: OrderRow): boolean {
  if (now() - checkout.createdAt > LATEST_PAYMENT) return false;
  return db.select().from(payments).where(eq(payments.orderId, checkout.id)).get() !== undefined;
}

/** Why a parcel or some money may still have to find the buyer, as it ends "Order #… ...". */
export function whyCustomerIsNeeded(order: OrderRow): string | undefined {
  const { status, owing, refundDue } = order;
  if (order.toPack !== null) return "has a parcel to send";
  if (status === "shipped") return "is on its way";
  if (refundDue > 0) return `has a refund of ${formatNaira(refundDue)} due`;
  if (order.claimedAt !== null) return "has a transfer to look for";
  if (status === "delivered" && owing > 0) return `has ${formatNaira(owing)} owing`;
  return status === "checkout" && isBeingPaid(order) ? "may yet be paid" : undefined;
}

export function anonymiseOrder(id: string, message: string, actorId: ActorId): void {
  forgetSenders(id);
  db.update(payments).set({ payer: null }).where(eq(payments.orderId, id)).run();
  updateOrder(id, NOBODY, message, actorId);
}

const recordsOf = (these: OrderRow[]) => new Set(these.flatMap((one) => one.customerId ?? []));

/** Takes the buyer's details off their finished orders, and answers with how many must wait. */
export function anonymiseOrders(userId: number): number {
  return transaction(() => {
    const where = and(eq(orders.userId, userId), isNotNull(orders.email));
    const named = db.select().from(orders).where(where).all();
    const inCredit = [...recordsOf(named)].filter((id) => wouldStrandStoreCredit(id, named));
    const finished = named.filter(
      (order) => !whyCustomerIsNeeded(order) && !inCredit.some((id) => id === order.customerId),
    );

    for (const { id } of finished) {
      anonymiseOrder(id, "The buyer's details were removed with their account", NO_ACTOR);
    }
    for (const customerId of recordsOf(finished)) forgetOrders(customerId, finished);
    for (const email of new Set(finished.map((order) => order.email))) {
      // The address may have a new account by now, whose mail is its own.
      if (email && !findLogin(email)) discardMailTo(email);
    }
    return named.length - finished.length;
  });
}
