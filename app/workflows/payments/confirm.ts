import { findPayment, isSettled, markAttemptFailed } from "~/domain/payments/attempts";
import { setConfirming } from "~/domain/payments/confirming";
import { completeAccount } from "~/domain/payments/one-off-accounts";
import { settlePayment } from "~/domain/payments/settle";
import { verifyTransaction, type Verdict } from "~/services/paystack/transactions";
import { inNextCommit } from "../commit";
import { ignoreFullDisk, unlessDiskIsFull } from "../health/disk";
import { log, shop } from "../shop";

/** "confirming" is an outcome that is not known yet. It must never be shown as a failure. */
export type PaymentOutcome = "paid" | "unusable" | "failed" | "abandoned" | "confirming";

function recordVerdict(reference: string, verdict: Verdict): void {
  if (verdict.status === "success") settlePayment(verdict.charge);
  if ("transactionId" in verdict) completeAccount(reference, verdict);
  if (verdict.status === "failed") markAttemptFailed(reference);
  if (verdict.status === "failed" || verdict.status === "abandoned")
    setConfirming(reference, false);
}

/**
 * Asks Paystack about a reference and settles it. Pages, webhook, API and job all end here.
 * "awaited" is a one-off account that has had no money yet.
 */
async function askAndSettle(reference: string): Promise<PaymentOutcome | "awaited"> {
  const { paystack } = shop();
  const verdict =
    paystack && !isSettled(findPayment(reference))
      ? await verifyTransaction(paystack, reference)
      : undefined;

  if (verdict?.status === "unknown") {
    log.warn({ reference, reason: verdict.reason }, "A payment is unconfirmed");
  } else if (verdict) {
    // On a full disk it stays "confirming", and its job asks again.
    await inNextCommit(() => recordVerdict(reference, verdict)).catch(ignoreFullDisk);
  }

  // Read again: another road may have settled it while Paystack was answering this one.
  const { status, account } = findPayment(reference) ?? {};
  if (status === "paid" || status === "unusable") return status;
  if (verdict?.status === "failed") return "failed";
  if (verdict?.status === "waiting" && account) return "awaited";
  return verdict?.status === "abandoned" ? "abandoned" : "confirming";
}

/** For when no one has said that it was paid. */
export async function confirmPayment(reference: string): Promise<PaymentOutcome> {
  const outcome = await askAndSettle(reference);
  return outcome === "awaited" ? "abandoned" : outcome;
}

/** For when a customer or a webhook says that it was paid. Until that is known, their pages say so. */
export async function confirmReportedPayment(reference: string): Promise<PaymentOutcome> {
  const outcome = await askAndSettle(reference);
  if (outcome !== "confirming" && outcome !== "awaited") return outcome;

  unlessDiskIsFull(() => setConfirming(reference, true));
  return "confirming";
}
