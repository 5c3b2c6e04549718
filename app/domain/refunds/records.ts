import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { refunds } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { sum, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { audit } from "../audit-log";
import { enqueue } from "../jobs";
import { orderRow, recordEvent, recordMoneyEvent } from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { paymentById, type Payment } from "../payments/attempts";

export type Refund = typeof refunds.$inferSelect;

export function paymentRow(id: number): Payment {
  return existing(paymentById(id), "Payment");
}

export function refundRow(id: number): Refund {
  return existing(db.select().from(refunds).where(eq(refunds.id, id)).get(), "Refund");
}

export function refundsOf(paymentId: number): Refund[] {
  return db
    .select()
    .from(refunds)
    .where(eq(refunds.paymentId, paymentId))
    .orderBy(refunds.id)
    .all();
}

/** What has neither gone back nor may be on its way back. */
export function leftToRefund(payment: Payment): Kobo {
  const standing = refundsOf(payment.id).filter((refund) => refund.status !== "failed");
  return payment.received - sum(standing.map((refund) => refund.amount));
}

/** Recalculates the payment's order and adds to its history. Unmatched money has neither. */
export function recordPaymentEvent({ orderId }: Payment, message: string): void {
  if (orderId === null) return;
  recalculate(orderId);
  recordEvent(orderId, message);
}

/** For what a person does to a payment, which goes in the audit log as well. */
export function auditPayment(payment: Payment, message: string, actorId: ActorId): void {
  if (payment.orderId !== null) recordMoneyEvent(orderRow(payment.orderId), message, actorId);
  else audit({ topic: "money", message: `${payment.reference}: ${message}`, actorId });
}

export function checkRefundsLater(paymentId: number, delay: number): void {
  enqueue("check-refunds", { paymentId }, { delay, key: `refunds:${paymentId}` });
}
