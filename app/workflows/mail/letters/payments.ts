import type { Payment } from "~/domain/payments/attempts";
import type { Message } from "~/lib/letters";
import { formatNaira } from "~/lib/money";
import type { Order } from "~/lib/orders";
import { PAYMENT_PROBLEMS } from "~/lib/payments";
import { shop } from "../../shop";

/** Money in another currency, or from Paystack's other mode, has no amount in our books. */
function describe({ received }: Payment, order: Order | undefined): string {
  const amount = received > 0 ? ` of ${formatNaira(received)}` : "";
  return `payment${amount}${order ? ` for order #${order.number}` : ""}`;
}

const reason = ({ problem }: Payment) => (problem ? `${PAYMENT_PROBLEMS[problem]}.` : "");

export function paymentUnusable(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `About your ${describe(payment, order)}`,
    heading: "We could not use your payment",
    paragraphs: [
      `We received your ${describe(payment, order)}, but could not use it. ${reason(payment)}`,
      `We are sorry. We have been alerted, and will refund you. Your reference is ${payment.reference}.`,
    ],
    action: { label: "See your orders", url: `${shop().address}/my-orders` },
  };
}

export function paymentProblemAlert(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `A ${describe(payment, order)} needs your attention`,
    heading: "A payment could not be used",
    paragraphs: [
      `Paystack reported a ${describe(payment, order)} that the shop could not use. ${reason(payment)}`,
      `Its reference is ${payment.reference}. It stays on the dashboard until you refund or resolve it.`,
    ],
    action: { label: "Open the back office", url: `${shop().address}/admin` },
  };
}
