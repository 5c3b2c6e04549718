import { dismissFailedRefunds } from "~/domain/payments/problems";
import { advanceRefund, failRequest, isFinal, reconcileRefunds } from "~/domain/refunds/progress";
import { paymentRow, refundRow, refundsOf, type Refund } from "~/domain/refunds/records";
import {
  paymentsIn,
  recordRefundAsCredit,
  recordRefundByHand,
  requestRefund,
  type RefundRequest,
  type RefundScope,
} from "~/domain/refunds/request";
import { DAY, now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { createRefund, listRefunds } from "~/services/paystack/refunds";
import type { Connection } from "~/services/paystack/transport";
import { log, shop } from "../shop";

function connection(): Connection {
  const { paystack } = shop();
  if (!paystack) throw new Refusal("This shop has no Paystack key", { kind: "unavailable" });
  return paystack;
}

/** Asks Paystack what became of a payment's refunds. Answers whether all of them have ended. */
export async function checkRefunds(paymentId: number): Promise<boolean> {
  const { transactionId, receivedAt } = paymentRow(paymentId);
  if (transactionId === null || receivedAt === null) return true;

  const askedAt = now();
  const answer = await listRefunds(connection(), { transactionId, since: receivedAt - DAY });
  if (answer.outcome !== "ok") {
    const message = `Earlier refunds could not be checked (${answer.reason}), so nothing was sent. Try again later.`;
    throw new Refusal(message, { kind: "unavailable" });
  }
  reconcileRefunds(paymentId, answer.data, askedAt);
  return refundsOf(paymentId).every((refund) => isFinal(refund.status));
}

/**
 * Sends a refund to Paystack, once for each payment that it draws on. One that gets no answer stays
 * "requested", and the order takes no other until Paystack's list has shown what became of it.
 */
export async function sendRefund(request: RefundRequest): Promise<Refund[]> {
  const paystack = connection();
  await lookForUnanswered(request);

  const parts = requestRefund(request);
  const refusals: string[] = [];
  for (const { id, paymentId, amount, reference } of parts) {
    const transaction = paymentRow(paymentId).reference;
    const answer = await createRefund(paystack, { transaction, amount, reference });
    if (answer.outcome === "ok") advanceRefund(id, answer.data);
    else log.warn({ reference, reason: answer.reason }, "A refund was not accepted");

    if (answer.outcome === "refused") {
      const why = `Paystack said: ${answer.reason}`;
      failRequest(id, why);
      refusals.push(why);
    }
  }
  if (refusals.length < parts.length) return parts.map(({ id }) => refundRow(id));

  for (const { paymentId } of parts) dismissFailedRefunds(paymentId);
  throw new Refusal(`The refund was refused. ${refusals[0]}`);
}

/** Records money that the owner has sent back, unless a lost request to Paystack did so too. */
export async function refundByHand(request: RefundRequest): Promise<Refund[]> {
  if (shop().paystack) await lookForUnanswered(request);
  return recordRefundByHand(request);
}

/** As `refundByHand`, for money that the customer leaves with the shop. */
export async function refundAsCredit(request: RefundRequest): Promise<Refund[]> {
  if (shop().paystack) await lookForUnanswered(request);
  return recordRefundAsCredit(request);
}

/** Whoever is sending a refund believes that the last one failed. If it did not, they must know. */
async function lookForUnanswered(scope: RefundScope): Promise<void> {
  const unanswered = paymentsIn(scope)
    .flatMap(({ id }) => refundsOf(id))
    .filter(({ paystackId, status }) => paystackId === null && status !== "processed");

  for (const paymentId of new Set(unanswered.map((refund) => refund.paymentId))) {
    await checkRefunds(paymentId);
  }
  const statuses = unanswered.map(({ id }) => refundRow(id).status);
  if (statuses.some((status) => status !== "failed" && status !== "requested")) {
    throw new Refusal("The last refund did reach Paystack, so this one was not sent.", {
      kind: "conflict",
    });
  }
}
