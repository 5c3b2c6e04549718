import { findPayment, isSettled, recheckLater } from "~/domain/payments/attempts";
import { recordRejection } from "~/domain/payments/one-off-accounts";
import { noteWebhooksWork } from "~/domain/payments/webhooks";
import { recordDispute } from "~/domain/refunds/disputes";
import { checkRefundsLater } from "~/domain/refunds/records";
import { SECOND } from "~/lib/clock";
import { readEvent, type PaymentEvent } from "~/services/paystack/events";
import { isSignedBy } from "~/services/paystack/signature";
import { setTrouble } from "../health/troubles";
import { log, shop } from "../shop";
import { confirmReportedPayment } from "./confirm";
import { checkRefunds } from "./refund";

const SECOND_LOOK = 30 * SECOND;

/** Answers false when the signature is not Paystack's. Signed events of other kinds are ignored. */
export async function receiveWebhook(body: Buffer, signature: string | null): Promise<boolean> {
  const { paystack } = shop();
  if (!paystack) return false;

  const event = readEvent(body.toString());
  if (!isSignedBy(paystack.secretKey, body, signature)) {
    // Anyone can post here, so a wrong signature counts only on one of the shop's own payments.
    if (event && "reference" in event && findPayment(event.reference)) {
      setTrouble("webhook-signature", `The message about ${event.reference} was turned away`);
    }
    return false;
  }

  expectWebhooksAfresh();
  if (event?.kind === "rejection") recordRejection(event.transactionId, event.reason);
  else if (event) await actOn(event);
  return true;
}

export function expectWebhooksAfresh(): void {
  noteWebhooksWork();
  setTrouble("webhook-signature", undefined);
  setTrouble("webhooks-missing", undefined);
}

/**
 * A charge or refund event is only a prompt: what is believed is Paystack's answer to our own
 * question. A job is queued first, in case that answer does not come.
 */
async function actOn(event: PaymentEvent): Promise<void> {
  const { reference } = event;
  if (!isSettled(findPayment(reference))) {
    if (event.kind === "charge") recheckLater(reference, SECOND_LOOK);
    await confirmReportedPayment(reference);
  }

  const payment = findPayment(reference);
  if (!payment || event.kind === "charge") return;
  if (event.kind === "dispute") return recordDispute(payment, event.dispute);

  checkRefundsLater(payment.id, SECOND_LOOK);
  await checkRefunds(payment.id).catch((error: unknown) =>
    log.warn(error, "A refund is unconfirmed"),
  );
}
