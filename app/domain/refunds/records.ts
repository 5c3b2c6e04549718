import { and, eq, ne } from "drizzle-orm";
import { db } from "~/db/connection";
import { payments, refundLines, refunds } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { sum, type Kobo } from "~/lib/money";
import type { RefundableLine } from "~/lib/payments/refunds";
import { existing } from "~/lib/refusal";
import { audit } from "../audit-log";
import { enqueue } from "../jobs";
import { auditOrder, orderLineRows, orderRow, recordEvent } from "../orders/records";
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

export function refundableLines(orderId: string): RefundableLine[] {
  const gone = db
    .select({
      lineId: refundLines.orderLineId,
      units: refundLines.quantity,
      amount: refundLines.amount,
    })
    .from(payments)
    .innerJoin(refunds, eq(refunds.paymentId, payments.id))
    .innerJoin(refundLines, eq(refundLines.refundId, refunds.id))
    .where(and(eq(payments.orderId, orderId), ne(refunds.status, "failed")))
    .all();

  return orderLineRows(orderId).map(({ id, name, choice, price, quantity, discountShare }) => {
    const own = gone.filter((part) => part.lineId === id);
    return {
      id,
      name: nameWithChoice(name, choice),
      unitsLeft: quantity - sum(own.map((part) => part.units)),
      amountLeft: price * quantity - discountShare - sum(own.map((part) => part.amount)),
    };
  });
}

/** The lines still to refund. Money that paid for no order bought none. */
export function linesPaidBy({ orderId, status }: Payment): RefundableLine[] {
  if (orderId === null || status !== "paid") return [];
  return refundableLines(orderId).filter((line) => line.unitsLeft > 0);
}

/** How much of what an order that stands was overpaid by can go back from this payment. */
function excessOn(payment: Payment): Kobo {
  if (payment.orderId === null || payment.status !== "paid") return 0;
  const { status, paid, refunded, total } = orderRow(payment.orderId);
  const excess = status === "cancelled" ? 0 : Math.max(0, paid - refunded - total);
  return Math.min(excess, leftToRefund(payment));
}

/** What a refund form can offer. */
export function refundChoices(paymentId: number) {
  const payment = paymentRow(paymentId);
  const lines = linesPaidBy(payment);
  const rows = payment.orderId === null ? [] : orderLineRows(payment.orderId);
  return {
    lines,
    excess: excessOn(payment),
    canRestock: lines.length > 0 && rows.some((row) => row.restocked < row.quantity),
  };
}

/** Unmatched money has no order, and so no history. */
export function recordPaymentEvent(payment: Payment, message: string, actorId?: number): void {
  if (payment.orderId !== null) recordEvent(payment.orderId, message, actorId);
}

/** For what a person does to a payment, which goes in the audit log as well. */
export function auditPayment(payment: Payment, message: string, actorId?: number): void {
  recordPaymentEvent(payment, message, actorId);
  if (payment.orderId !== null) auditOrder(orderRow(payment.orderId), message, actorId);
  else audit({ topic: "money", message: `${payment.reference}: ${message}`, actorId });
}

export function checkRefundsLater(paymentId: number, delay: number): void {
  enqueue("check-refunds", { paymentId }, { delay, key: `refunds:${paymentId}` });
}
