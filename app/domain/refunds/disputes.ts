import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { disputes } from "~/db/schema";
import { formatNaira } from "~/lib/money";
import type { DisputeReport, DisputeStatus } from "~/lib/payments/refunds";
import { queueOwnerMail } from "../outbox";
import type { Payment } from "../payments/attempts";
import { adoptRefund, disputeReference } from "./progress";
import { recordPaymentEvent, refundsOf } from "./records";

const NEWS: Record<DisputeStatus, string> = {
  open: "opened by the buyer's bank",
  closed: "closed, and the shop keeps the money",
  lost: "ended in the buyer's favour",
};

/** Webhooks repeat and come in any order, so a dispute that has ended is never reopened. */
export function recordDispute(payment: Payment, report: DisputeReport): void {
  transaction(() => {
    const { id, status, dueAt } = report;
    const known = db.select().from(disputes).where(eq(disputes.id, id)).get();
    if (known && (status === "open" || known.status === status || known.status === "lost")) return;

    const amount = report.amount || payment.received;
    db.insert(disputes)
      .values({ id, paymentId: payment.id, status, amount, dueAt })
      .onConflictDoUpdate({ target: disputes.id, set: { status, amount } })
      .run();
    recordPaymentEvent(payment, `Dispute over ${formatNaira(amount)} ${NEWS[status]}`);
    if (status === "open") queueOwnerMail({ kind: "dispute-alert", paymentId: payment.id });

    const reference = disputeReference(id);
    const isRecorded = refundsOf(payment.id).some((refund) => refund.reference === reference);
    if (status === "lost" && !isRecorded) {
      adoptRefund(payment, {
        reference,
        amount,
        status: "processed",
        reason: "Dispute",
        paystackId: null,
      });
    }
  });
}
