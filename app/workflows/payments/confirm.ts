import { findPayment, isSettled, markAttemptFailed } from "~/domain/payments/attempts";
import { setConfirming } from "~/domain/payments/confirming";
import { settlePayment } from "~/domain/payments/settle";
import { verifyTransaction } from "~/services/paystack/transactions";
import { unlessDiskIsFull } from "../health/disk";
import { log, shop } from "../shop";

/** "confirming" is an outcome that is not known yet. It must never be shown as a failure. */
export type PaymentOutcome = "paid" | "unusable" | "failed" | "abandoned" | "confirming";

/** Asks Paystack about a reference and settles it. Return page, webhook, API and job all end here. */
export async function confirmPayment(reference: string): Promise<PaymentOutcome> {
  const { paystack } = shop();
  const verdict =
    paystack && !isSettled(findPayment(reference))
      ? await verifyTransaction(paystack, reference)
      : undefined;

  // On a full disk it stays "confirming", and its job asks again.
  unlessDiskIsFull(() => {
    if (verdict?.status === "success") settlePayment(verdict.charge);
    if (verdict?.status === "failed") markAttemptFailed(reference);
    if (verdict?.status === "failed" || verdict?.status === "abandoned") {
      setConfirming(reference, false);
    }
  });
  if (verdict?.status === "unknown")
    log.warn({ reference, reason: verdict.reason }, "A payment is unconfirmed");

  // Read again: another road may have settled it while Paystack was answering this one.
  const status = findPayment(reference)?.status;
  if (status === "paid" || status === "unusable") return status;
  if (verdict?.status === "failed") return "failed";
  return verdict?.status === "abandoned" ? "abandoned" : "confirming";
}

/** For when a customer or a webhook says that it was paid. Until that is known, their pages say so. */
export async function confirmReportedPayment(reference: string): Promise<PaymentOutcome> {
  const outcome = await confirmPayment(reference);
  if (outcome === "confirming") unlessDiskIsFull(() => setConfirming(reference, true));
  return outcome;
}
