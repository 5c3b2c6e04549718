import { and, eq, inArray, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { carts, orderEvents, orders, payments, refunds } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { anonymiseOrder, whyCustomerIsNeeded } from "../orders/anonymise";
import { isNote, type OrderRow } from "../orders/records";
import { discardMailAbout, discardMailTo } from "../outbox";
import { forgetAlerts } from "../stock/alerts";
import { deleteUser } from "../users/changes";
import { findUser } from "../users/directory";
import { unlistEmail } from "./consent";
import { orderRowsOf } from "./history";
import {
  auditCustomer,
  deleteCustomer,
  findCustomerRow,
  ownEmailsOf,
  type CustomerRow,
} from "./records";

/** Their orders, and the checkouts that they never finished. */
function everyOrderOf(id: number): OrderRow[] {
  const isUnfinished = and(eq(orders.status, "checkout"), inArray(orders.email, ownEmailsOf(id)));
  return [...orderRowsOf(id), ...db.select().from(orders).where(isUnfinished).all()];
}

function whyStillOpen(order: OrderRow): string | undefined {
  if (order.status === "checkout" && order.holdExpiresAt > now()) return "is being checked out";
  const isOnItsWay = sql`${refunds.status} NOT IN ('processed', 'failed')`;
  const refund = db
    .select({ id: refunds.id })
    .from(payments)
    .innerJoin(refunds, eq(refunds.paymentId, payments.id))
    .where(and(eq(payments.orderId, order.id), isOnItsWay))
    .get();
  return refund ? "has a refund on its way" : whyCustomerIsNeeded(order);
}

/** What must be settled before this customer can be erased, a sentence for each thing. */
export function whyNotErasable({ id, storeCredit }: CustomerRow): string[] {
  const credit = storeCredit > 0 ? [`They have ${formatNaira(storeCredit)} of store credit.`] : [];
  const open = everyOrderOf(id).flatMap((order) => {
    const why = whyStillOpen(order);
    return why ? `Order #${order.number} ${why}.` : [];
  });
  return [...credit, ...open];
}

function eraseOrder({ id, cartId }: OrderRow, actorId: ActorId): void {
  db.delete(orderEvents)
    .where(and(eq(orderEvents.orderId, id), isNote))
    .run();
  if (cartId !== null)
    db.update(carts).set({ checkoutDraft: null }).where(eq(carts.id, cartId)).run();
  anonymiseOrder(id, "The customer's details and the notes were erased", actorId);
}

/** Forgets the person, and keeps every figure of the books. Sent again, it finds nothing to do. */
export function eraseCustomer(id: number, actorId: ActorId): void {
  transaction(() => {
    const record = findCustomerRow(id);
    if (!record) return;
    const open = whyNotErasable(record);
    if (open.length > 0) {
      throw new Refusal(`This customer cannot be erased yet. ${open.join(" ")}`, {
        kind: "conflict",
      });
    }

    const theirs = everyOrderOf(id);
    for (const order of theirs) eraseOrder(order, actorId);
    discardMailAbout(theirs.map((order) => order.id));
    for (const email of ownEmailsOf(id)) {
      unlistEmail(email);
      forgetAlerts(email);
      discardMailTo(email);
    }
    deleteCustomer(id);

    // One who has since joined the team keeps their login.
    const login = record.userId === null ? undefined : findUser(record.userId);
    if (login?.role === "customer") deleteUser(login.id, actorId);
    auditCustomer(id, "erased", actorId);
  });
}
