import { changeEmail } from "~/domain/orders/link";
import { orderLineRows, orderRow, type OrderRow } from "~/domain/orders/records";
import {
  lastRefusal,
  recordRefusal,
  startAttempt,
  stopRechecking,
} from "~/domain/payments/attempts";
import { getSettings } from "~/domain/settings";
import { nameWithChoice } from "~/lib/catalogue/products";
import { causeOfRefusal, REFUSED_STARTS, type RefusalCause } from "~/lib/payments/refused-start";
import { existing, Refusal } from "~/lib/refusal";
import { initializeTransaction, type PaymentPage } from "~/services/paystack/transactions";
import { setTrouble } from "../health/troubles";
import { log, shop } from "../shop";

const LONGEST_DETAIL = 400;

/** Paystack will not start this payment, and trying again as it is will not help. */
export class StartRefused extends Refusal {
  constructor(cause: RefusalCause) {
    super(REFUSED_STARTS[cause], { kind: cause === "shop" ? "unavailable" : "invalid" });
  }
}

/** Enough for the owner to enter the order again, should a restored shop have lost it. */
function detailsOf({ id, number, customerName, phone }: OrderRow) {
  const items = orderLineRows(id).map(
    ({ quantity, name, choice }) => `${quantity} × ${nameWithChoice(name, choice)}`,
  );
  return {
    Order: `#${number}`,
    Name: customerName,
    Phone: phone ?? "",
    Items: items.join(", ").slice(0, LONGEST_DETAIL),
  };
}

/**
 * Opens a new transaction at Paystack for what an order owes. `typedEmail` is for an order with
 * no email, or with one that Paystack refused. The order takes it once Paystack has.
 */
export async function beginPayment(
  orderId: string,
  origin: string,
  typedEmail?: string,
): Promise<PaymentPage> {
  const { paystack } = shop();
  if (!paystack)
    throw new Refusal("This shop cannot take card payments yet", { kind: "unavailable" });

  const order = orderRow(orderId);
  const isOpenToChange = typedEmail && (!order.email || lastRefusal(orderId) === "email");
  const email = existing(isOpenToChange ? typedEmail : order.email, "Email");
  const { reference, amount } = startAttempt(orderId);
  const returnUrl = `${origin}/checkout/return`;

  const answer = await initializeTransaction(paystack, {
    reference,
    email,
    amount,
    channels: getSettings("checkout").channels,
    returnUrl,
    cancelUrl: `${returnUrl}?${new URLSearchParams({ reference, cancelled: "1" })}`,
    details: detailsOf(order),
  });
  if (answer.outcome === "ok") {
    if (email !== order.email) changeEmail(orderId, email);
    setTrouble("paystack-refusing", undefined);
    return answer.data;
  }

  // The buyer never gets this attempt's page, so no one can pay on it.
  stopRechecking(reference);
  log.error({ reference, reason: answer.reason }, "A payment could not be started");
  if (answer.outcome === "unknown") {
    const message = "We could not reach Paystack, and you have not been charged. Please try again.";
    throw new Refusal(message, { kind: "unavailable" });
  }

  recordRefusal(reference, answer.reason);
  const cause = causeOfRefusal(answer.reason);
  if (cause === "shop") setTrouble("paystack-refusing", `Paystack says: ${answer.reason}`);
  throw new StartRefused(cause);
}
