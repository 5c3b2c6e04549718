import { and, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { now, SECOND } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import { requireChargeable } from "~/lib/payments/payment";
import { causeOfRefusal, type RefusalCause } from "~/lib/payments/refused-start";
import { Refusal } from "~/lib/refusal";
import { dropJob, enqueue } from "../jobs";
import { requireOpenCheckout } from "../orders/placing/place";
import { orderRow } from "../orders/records";
import { readableCode } from "../random";

export type Payment = typeof payments.$inferSelect;

const FIRST_RECHECK = 45 * SECOND;

const recheckKey = (reference: string) => `recheck:${reference}`;

const paymentsByReference = rowsBy(payments, payments.reference);
export const paymentsOfOrder = rowsBy(payments, payments.orderId);
const addPayment = inserter(payments);

/** In a query of payments: what has gone back from one, or may be on its way back. */
export const refundedFromPayment = sql<Kobo>`coalesce((
  SELECT sum(refunds.amount) FROM refunds
  WHERE refunds.payment_id = payments.id AND refunds.status <> 'failed'
), 0)`;

export function findPayment(reference: string): Payment | undefined {
  return paymentsByReference(reference)[0];
}

export function paymentById(id: number): Payment | undefined {
  return db.select().from(payments).where(eq(payments.id, id)).get();
}

/** Whether its money has arrived and been accounted for, after which no report can change it. */
export function isSettled(payment: Payment | undefined): boolean {
  return payment?.status === "paid" || payment?.status === "unusable";
}

export const newReference = (orderNumber: string) => `${orderNumber}-${readableCode(14)}`;

/** Whether it has the form that `newReference` gives. */
export const isShopsReference = (reference: string) => /^[2-9A-Z]{6}-[2-9A-Z]{14}$/.test(reference);

/**
 * Stores a fresh reference, and the job that will ask about it, before Paystack hears of it.
 * Whatever fails afterwards, a payment on that reference is found.
 */
export function startAttempt(orderId: string): Pick<Payment, "id" | "reference" | "amount"> {
  return transaction(() => {
    const order = orderRow(orderId);
    const { owing } = order;
    if (owing === 0) throw new Refusal("Nothing is owing on this order", { kind: "conflict" });
    if (order.status === "checkout") requireOpenCheckout(order);
    requireChargeable(owing);

    const reference = newReference(order.number);
    recheckLater(reference, FIRST_RECHECK);
    const attempt = { reference, amount: owing };
    const id = addPayment({ ...attempt, orderId, method: "paystack", status: "pending" });
    return { id, ...attempt };
  });
}

export function recheckLater(reference: string, delay: number): void {
  enqueue("recheck-payment", { reference }, { delay, key: recheckKey(reference) });
}

export function stopRechecking(reference: string): void {
  dropJob(recheckKey(reference));
}

/** Not final: the buyer can try another card on the same reference. */
export function markAttemptFailed(reference: string): void {
  db.update(payments)
    .set({ status: "failed" })
    .where(and(eq(payments.reference, reference), eq(payments.status, "pending")))
    .run();
}

export function recordRefusal(reference: string, refusal: string): void {
  db.update(payments)
    .set({ status: "failed", refusal })
    .where(eq(payments.reference, reference))
    .run();
}

/** What Paystack had against the order's latest attempt, if it would not start it. */
export function lastRefusal(orderId: string): RefusalCause | null {
  const refusal = paymentsOfOrder(orderId).at(-1)?.refusal ?? null;
  return refusal === null ? null : causeOfRefusal(refusal);
}

/** A time at which the database was surely up to date: its last payment, or else its first login. */
export function latestPaymentActivity(): number {
  return db.get<{ time: number }>(sql`SELECT coalesce(
    (SELECT max(created_at) FROM payments), (SELECT min(created_at) FROM users), ${now()}
  ) AS time`).time;
}
