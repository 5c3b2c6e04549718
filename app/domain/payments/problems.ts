import { and, desc, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments, refunds } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { mapPage, type Page, type Paging } from "~/lib/paging";
import type { PaymentRecord } from "~/lib/payments/payment";
import { countFailedJobs, hurryJobs, retryFailedJobs, type JobKind } from "../jobs";
import { auditPayment, paymentRow } from "../refunds/records";
import { countRows, pageOfRows } from "../rows";
import { refundedFromPayment } from "./attempts";
import { toPaymentRecord } from "./view";

/** The charges of another currency or mode count as no kobo, and still need a person. */
const needsSomeone = sql`id IN (
  SELECT id FROM payments
  WHERE status = 'unusable' AND resolved_at IS NULL AND (received = 0 OR received > ${refundedFromPayment})
  UNION ALL SELECT payment_id FROM refunds
  WHERE status IN ('requested', 'needs-attention', 'failed') AND NOT (status = 'failed' AND dismissed)
  UNION ALL SELECT payment_id FROM disputes WHERE status = 'open'
)`;

export function countPaymentProblems(): number {
  return countRows(payments, needsSomeone);
}

export function listPaymentProblems(paging: Paging): Page<PaymentRecord> {
  const page = pageOfRows(payments, { where: needsSomeone, order: desc(payments.id) }, paging);
  return mapPage(page, toPaymentRecord);
}

const CHECKS: JobKind[] = ["recheck-payment", "check-refunds", "list-charges"];

/** Payments and refunds about which Paystack never gave an answer. */
export const countFailedChecks = (since?: number) => countFailedJobs(CHECKS, since);
export const retryFailedChecks = () => retryFailedJobs(CHECKS);

export const hurryPaymentChecks = () => CHECKS.forEach(hurryJobs);

export function dismissFailedRefunds(paymentId: number): void {
  db.update(refunds)
    .set({ dismissed: true })
    .where(and(eq(refunds.paymentId, paymentId), eq(refunds.status, "failed")))
    .run();
}

/** The owner has dealt with unusable money, or with a failed refund, outside the shop. */
export function resolvePayment(paymentId: number, resolution: string, actorId: ActorId): void {
  transaction(() => {
    const payment = paymentRow(paymentId);
    if (!toPaymentRecord(payment).canResolve) return;

    dismissFailedRefunds(paymentId);
    const resolvedAt = payment.status === "unusable" ? now() : null;
    db.update(payments).set({ resolvedAt, resolution }).where(eq(payments.id, paymentId)).run();
    auditPayment(
      payment,
      `Payment ${payment.reference} marked as resolved: ${resolution}`,
      actorId,
    );
  });
}
