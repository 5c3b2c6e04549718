import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { refundLines, refunds } from "~/db/schema";
import { MINUTE } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import type { RefundReport, RefundStatus } from "~/lib/payments/refunds";
import { restock } from "../orders/fulfilling/restock";
import { orderLineRows, orderRow } from "../orders/records";
import { queueMail, queueOwnerMail } from "../outbox";
import type { Payment } from "../payments/attempts";
import {
  leftToRefund,
  paymentRow,
  recordPaymentEvent,
  refundableLines,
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

    db.update(refunds).set({ status, paystackId }).where(eq(refunds.id, id)).run();
    if (status === refund.status) return;
    recordPaymentEvent(payment, `Refund of ${formatNaira(refund.amount)} ${NEWS[status]}`);
    if (status === "failed" || status === "needs-attention") alertOwner(refund);
    if (refund.paystackId === null && status !== "failed") onAccepted(refund, payment);
  });
}

function alertOwner({ paymentId }: Refund): void {
  queueOwnerMail({ kind: "refund-problem-alert", paymentId });
}

/** The money is on its way: the buyer is told, and any items go back into stock. */
export function onAccepted(refund: Refund, { orderId }: Payment): void {
  if (orderId === null) return;
  queueMail(orderRow(orderId).email, { kind: "refund-sent", refundId: refund.id });
  if (refund.restock) restockLines(refund, orderId);
}

function restockLines(refund: Refund, orderId: string): void {
  const parts = db.select().from(refundLines).where(eq(refundLines.refundId, refund.id)).all();
  const unitsLeft = new Map(refundableLines(orderId).map((line) => [line.id, line.unitsLeft]));

  const returns = orderLineRows(orderId).map((line) => {
    const asked = parts.find((part) => part.orderLineId === line.id)?.quantity ?? 0;
    // A refund that failed late has already put its units back, and its repeat must not.
    const stillOut = line.quantity - (unitsLeft.get(line.id) ?? 0) - line.restocked;
    return { line, units: Math.min(asked, stillOut) };
  });
  restock(returns, { orderId, reason: "return", actorId: refund.actorId ?? undefined });
}

/** For a request that Paystack refused, or never got. */
export function failRequest(id: number, why: string): void {
  transaction(() => {
    const refund = refundRow(id);
    if (refund.status !== "requested") return;
    db.update(refunds).set({ status: "failed" }).where(eq(refunds.id, id)).run();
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
  const amount = Math.min(refund.amount, leftToRefund(payment));
  if (amount === 0 || refund.status === "failed") return;
  db.insert(refunds)
    .values({ ...refund, amount, paymentId: payment.id })
    .run();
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
