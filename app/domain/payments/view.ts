import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { disputes } from "~/db/schema";
import type { PaymentRecord } from "~/lib/payments/payment";
import { hasRefundInDoubt } from "../orders/credits";
import { orderRow, type OrderRow } from "../orders/records";
import { leftToRefund, refundsOf } from "../refunds/records";
import { riderRow } from "../riders";
import { paymentById, paymentsOfOrder, type Payment } from "./attempts";

/** Some of what paid for the order has gone back, or may be going. Unusable money is left out. */
export function hasRefund({ id, kept, paid }: OrderRow): boolean {
  return kept !== paid || hasRefundInDoubt(id);
}

export function toPaymentRecord(payment: Payment): PaymentRecord {
  const { id, orderId, method, reference, status, problem, amount, received, fee, resolution } =
    payment;
  const { riderId, handedOverAt, bankReference } = payment;
  const order = orderId === null ? undefined : orderRow(orderId);
  const refunds = refundsOf(id);
  const refundable = payment.resolvedAt === null ? leftToRefund(payment) : 0;
  const isUnused =
    status === "unusable" && payment.resolvedAt === null && (refundable > 0 || received === 0);

  return {
    id,
    method,
    reference,
    status,
    problem,
    amount,
    received,
    fee,
    resolution,
    refundable,
    bankReference,
    isInstantTransfer: payment.account !== null,
    refusal: payment.refusal,
    payer: payment.payer,
    rider: riderId === null ? null : { name: riderRow(riderId).name, handedOverAt },
    canUndo: method !== "paystack" && status === "paid" && order !== undefined && !hasRefund(order),
    order: order ? { id: order.id, number: order.number } : null,
    date: payment.receivedAt ?? payment.createdAt,
    canAssign: isUnused && !order && received > 0 && refundable === received,
    canResolve: isUnused || refunds.some((one) => one.status === "failed" && !one.dismissed),
    refunds: refunds.map(({ id, status, amount, reason, byHand, asCredit, createdAt }) => ({
      byHand,
      asCredit,
      id,
      status,
      amount,
      reason,
      createdAt,
    })),
    disputes: db.select().from(disputes).where(eq(disputes.paymentId, id)).all(),
  };
}

export function findPaymentRecord(id: number): PaymentRecord | undefined {
  const payment = paymentById(id);
  return payment && toPaymentRecord(payment);
}

export function paymentRecordsOf(orderId: string): PaymentRecord[] {
  return paymentsOfOrder(orderId).map(toPaymentRecord);
}
