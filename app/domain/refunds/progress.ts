import { db, transaction } from "~/db/connection";
import { refunds } from "~/db/schema";
import { MINUTE } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import type { RefundReport, RefundStatus } from "~/lib/payments/refunds";
import { queueOwnerMail } from "../outbox";
import type { Payment } from "../payments/attempts";
import { accountForRefund, setRefundStatus } from "./effects";
import {
  leftToRefund,
  paymentRow,
  recordPaymentEvent,
  refundRow,
  refundsOf,
  type Refund,
} from "./records";

/** A request that Paystack does not list this long after it was sent never arrived. */
const LOST_AFTER = 5 * MINUTE;

const NEWS: Record<RefundReport["status"], string> = {
  pending: "accepted by Paystack",
  "needs-attention": "needs the buyer's bank details, on Paystack's dashboard",
  processed: "completed",
  failed: "failed",
};

export const isFinal = (status: RefundStatus) => status === "processed" || status === "failed";

/** Paystack refunds a lost dispute itself. Its two reports of that money meet under this name. */
export const disputeReference = (disputeId: string) => `dispute-${disputeId}`;

/** Takes in Paystack's word on a refund that the shop knows. */
export function advanceRefund(id: number, { status, paystackId }: RefundReport): void {
  transaction(() => {
    const refund = refundRow(id);
    const payment = paymentRow(refund.paymentId);
    // Answers can overtake each other, so an ending that Paystack gave is never reopened.
    if (refund.paystackId !== null && isFinal(refund.status) && !isFinal(status)) return;
    const revived = refund.status === "failed" && status !== "failed";
    if (revived && refund.amount > leftToRefund(payment)) return;

    setRefundStatus(refund, { status, paystackId });
    if (status === refund.status) return;
    recordPaymentEvent(payment, `Refund of ${formatNaira(refund.amount)} ${NEWS[status]}`);
    if (status === "failed" || status === "needs-attention") alertOwner(refund);
  });
}

function alertOwner({ paymentId }: Refund): void {
  queueOwnerMail({ kind: "refund-problem-alert", paymentId });
}

/** For a request that Paystack refused, or never got. */
export function failRequest(id: number, why: string): void {
  transaction(() => {
    const refund = refundRow(id);
    if (refund.status !== "requested") return;
    setRefundStatus(refund, { status: "failed" });
    alertOwner(refund);
    recordPaymentEvent(
      paymentRow(refund.paymentId),
      `Refund of ${formatNaira(refund.amount)} failed. ${why}`,
    );
  });
}

/** Money that went back without the shop asking: from Paystack's dashboard, or in a dispute. */
export function adoptRefund(
  payment: Payment,
  refund: Pick<Refund, "reference" | "status" | "amount" | "reason" | "paystackId">,
): void {
  if (refund.status === "failed") return;
  // Paystack never sends back more than came, so a request that no longer fits was not accepted.
  if (refund.amount > leftToRefund(payment)) {
    for (const { id } of refundsOf(payment.id)) failRequest(id, "The money went back another way.");
  }
  const amount = Math.min(refund.amount, leftToRefund(payment));
  if (amount === 0) return;
  const adopted = db
    .insert(refunds)
    .values({ ...refund, amount, paymentId: payment.id })
    .returning()
    .get();
  if (payment.orderId !== null) accountForRefund(payment.orderId, adopted);
  recordPaymentEvent(payment, `Refund of ${formatNaira(amount)} recorded: ${refund.reason}`);
}

function isAbout(refund: Refund, { paystackId, note, disputeId }: RefundReport): boolean {
  if (refund.paystackId !== null) return refund.paystackId === paystackId;
  if (disputeId !== null) return refund.reference === disputeReference(disputeId);
  return note?.includes(refund.reference) ?? false;
}

/** Brings a payment's refunds in line with Paystack's whole list of them, asked for at `askedAt`. */
export function reconcileRefunds(
  paymentId: number,
  reports: RefundReport[],
  askedAt: number,
): void {
  transaction(() => {
    const known = refundsOf(paymentId);
    const strangers = reports.filter((report) => !known.some((one) => isAbout(one, report)));

    // Newest first: a repeat that failed makes room for an original that turns up late.
    for (const refund of known.reverse()) {
      const report = reports.find((one) => isAbout(refund, one));
      if (report) advanceRefund(refund.id, report);
      else if (askedAt - refund.createdAt > LOST_AFTER)
        failRequest(refund.id, "Paystack never received it.");
    }

    for (const { paystackId, status, amount, disputeId } of strangers) {
      const origin = disputeId
        ? { reference: disputeReference(disputeId), reason: "Dispute" }
        : { reference: `paystack-${paystackId}`, reason: "Made on Paystack's dashboard" };
      adoptRefund(paymentRow(paymentId), { ...origin, paystackId, status, amount });
    }
  });
}
