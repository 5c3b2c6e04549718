import { transaction } from "~/db/connection";
import { addEmail } from "~/domain/orders/link";
import { orderRow } from "~/domain/orders/records";
import { startAttempt, stopRechecking } from "~/domain/payments/attempts";
import { getSettings } from "~/domain/settings";
import { existing, Refusal } from "~/lib/refusal";
import { initializeTransaction, type PaymentPage } from "~/services/paystack/transactions";
import { log, shop } from "../shop";

/** Opens a new transaction at Paystack for what an order owes. `payer` is for one with no email. */
export async function beginPayment(
  orderId: string,
  origin: string,
  payer?: string,
): Promise<PaymentPage> {
  const { paystack } = shop();
  if (!paystack)
    throw new Refusal("This shop cannot take card payments yet", { kind: "unavailable" });

  const order = orderRow(orderId);
  const email = existing(order.email ?? payer, "Email");
  const { reference, amount } = transaction(() => {
    if (order.email === null) addEmail(orderId, email);
    return startAttempt(orderId);
  });
  const returnUrl = `${origin}/checkout/return`;

  const answer = await initializeTransaction(paystack, {
    reference,
    email,
    amount,
    channels: getSettings("checkout").channels,
    returnUrl,
    cancelUrl: `${returnUrl}?${new URLSearchParams({ reference, cancelled: "1" })}`,
    details: { Order: `#${order.number}`, Name: order.customerName, Phone: order.phone ?? "" },
  });
  if (answer.outcome === "ok") return answer.data;

  // The buyer never gets this attempt's page, so no one can pay on it.
  stopRechecking(reference);
  log.error({ reference, reason: answer.reason }, "A payment could not be started");
  throw new Refusal(
    "We could not reach Paystack, and you have not been charged. Please try again.",
    {
      kind: "unavailable",
    },
  );
}
