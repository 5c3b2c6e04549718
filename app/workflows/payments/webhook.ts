import { z } from "zod";
import { findPayment, isSettled, recheckLater } from "~/domain/payments/attempts";
import { SECOND } from "~/lib/clock";
import { isSignedBy } from "~/services/paystack/signature";
import { shop } from "../shop";
import { confirmPayment } from "./confirm";

const chargeEvent = z.object({
  event: z.literal("charge.success"),
  data: z.object({ reference: z.string().min(1) }),
});

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** Answers false when the signature is not Paystack's. Signed events of other kinds are ignored. */
export async function receiveWebhook(body: Buffer, signature: string | null): Promise<boolean> {
  const { paystack } = shop();
  if (!paystack || !isSignedBy(paystack.secretKey, body, signature)) return false;

  const charge = chargeEvent.safeParse(parseJson(body));
  if (charge.success) await onCharge(charge.data.data.reference);
  return true;
}

/** The event is only a prompt: what is believed is Paystack's answer to our own question. */
async function onCharge(reference: string): Promise<void> {
  if (isSettled(findPayment(reference))) return;
  recheckLater(reference, 30 * SECOND);
  await confirmPayment(reference);
}
