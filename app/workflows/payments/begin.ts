import { describeUnits } from "~/domain/orders/lines";
import { changeEmail } from "~/domain/orders/link";
import { orderLineRows, orderRow, type OrderRow } from "~/domain/orders/records";
import {
  lastRefusal,
  recordRefusal,
  startAttempt,
  stopRechecking,
} from "~/domain/payments/attempts";
import { getSettings } from "~/domain/settings";
import { causeOfRefusal, REFUSED_STARTS, type RefusalCause } from "~/lib/payments/refused-start";
import { existing, Refusal } from "~/lib/refusal";
import {
  initializeTransaction,
  type NewTransaction,
  type PaymentPage,
} from "~/services/paystack/transactions";
import type { Answer, Connection } from "~/services/paystack/transport";
import { inNextCommit } from "../commit";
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
  const items = orderLineRows(id).map((line) => describeUnits(line, line.quantity));
  return {
    Order: `#${number}`,
    Name: customerName,
    Phone: phone ?? "",
    Items: items.join(", ").slice(0, LONGEST_DETAIL),
  };
}

type Attempt = Pick<NewTransaction, "reference" | "email" | "amount" | "details">;

interface WayToPay<Opened> {
  open: (paystack: Connection, attempt: Attempt) => Promise<Answer<Opened>>;
  /** Records a lasting refusal, and answers with what to tell the buyer. */
  refused: (reference: string, reason: string) => Refusal;
}

/**
 * Opens a new transaction at Paystack for what an order owes. `typedEmail` is for an order with
 * no email, or with one that Paystack refused. The order takes it once Paystack has.
 */
export async function openTransaction<Opened>(
  orderId: string,
  typedEmail: string | undefined,
  way: WayToPay<Opened>,
): Promise<Opened & { reference: string }> {
  const { paystack } = shop();
  if (!paystack)
    throw new Refusal("This shop cannot take card payments yet", { kind: "unavailable" });

  const order = orderRow(orderId);
  const isOpenToChange = typedEmail && (!order.email || lastRefusal(orderId) === "email");
  const email = existing(isOpenToChange ? typedEmail : order.email, "Email");
  const { reference, amount } = await inNextCommit(() => startAttempt(orderId));

  const answer = await way.open(paystack, { reference, email, amount, details: detailsOf(order) });
  if (answer.outcome === "ok") {
    if (email !== order.email) changeEmail(orderId, email);
    return { reference, ...answer.data };
  }

  // The buyer never gets this attempt's page or account, so no one can pay on it.
  stopRechecking(reference);
  log.error({ reference, reason: answer.reason }, "A payment could not be started");
  if (answer.outcome === "refused") throw way.refused(reference, answer.reason);

  const message = "We could not reach Paystack, and you have not been charged. Please try again.";
  throw new Refusal(message, { kind: "unavailable" });
}

export function refuseStart(reference: string, reason: string): StartRefused {
  recordRefusal(reference, reason);
  const cause = causeOfRefusal(reason);
  if (cause === "shop") setTrouble("paystack-refusing", `Paystack says: ${reason}`);
  return new StartRefused(cause);
}

/** Opens a payment on Paystack's own page. */
export async function beginPayment(
  orderId: string,
  origin: string,
  typedEmail?: string,
): Promise<PaymentPage> {
  const returnUrl = `${origin}/checkout/return`;
  const page = await openTransaction(orderId, typedEmail, {
    open: (paystack, attempt) =>
      initializeTransaction(paystack, {
        ...attempt,
        channels: getSettings("checkout").channels,
        returnUrl,
        cancelUrl: `${returnUrl}?${new URLSearchParams({ reference: attempt.reference, cancelled: "1" })}`,
      }),
    refused: refuseStart,
  });
  setTrouble("paystack-refusing", undefined);
  return page;
}
