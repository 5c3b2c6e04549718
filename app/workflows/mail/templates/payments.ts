import type { Payment } from "~/domain/payments/attempts";
import type { Refund } from "~/domain/refunds/records";
import type { Message } from "~/lib/mail";
import { formatNaira, type Kobo } from "~/lib/money";
import { describeDebt, describeRefundDue } from "~/lib/orders/link";
import { PAID_HOW, type Order } from "~/lib/orders/order";
import { PAYMENT_PROBLEMS } from "~/lib/payments/payment";
import { shop } from "../../shop";
import { toTheirOrders } from "./links";

/** Money in another currency, or from Paystack's other mode, has no amount in our books. */
function describe({ received }: Payment, order: Order | undefined): string {
  const amount = received > 0 ? ` of ${formatNaira(received)}` : "";
  return `payment${amount}${order ? ` for order #${order.number}` : ""}`;
}

const reason = ({ problem }: Payment) => (problem ? `${PAYMENT_PROBLEMS[problem]}.` : "");

const toProblems = () => ({
  label: "Open the back office",
  url: `${shop().address}/admin/payments`,
});

export function paymentReceived(payment: Payment, order: Order | undefined): Message | undefined {
  // It may have been recorded by mistake, and undone before this could be sent.
  if (!order || payment.status !== "paid") return undefined;

  const standing = describeRefundDue(order) || describeDebt(order) || "Nothing more is owing.";
  if (payment.method === "store-credit") {
    const news = `${formatNaira(payment.received)} of your store credit went to order #${order.number}`;
    const paragraphs = [`${news}.`, standing];
    return {
      subject: news,
      heading: "Your store credit was used",
      paragraphs,
      action: toTheirOrders(order),
    };
  }
  return {
    subject: `We received your ${describe(payment, order)}`,
    heading: "Thank you for your payment",
    paragraphs: [
      `We received your ${describe(payment, order)}.`,
      `It was paid ${PAID_HOW[payment.method]}. ${standing}`,
    ],
    action: toTheirOrders(order),
  };
}

export function paymentUnusable(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `About your ${describe(payment, order)}`,
    heading: "We could not use your payment",
    paragraphs: [
      `We received your ${describe(payment, order)}, but could not use it. ${reason(payment)}`,
      `We are sorry. We have been alerted, and will refund you. Your reference is ${payment.reference}.`,
    ],
    action: toTheirOrders(order),
  };
}

export function paymentProblemAlert(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `A ${describe(payment, order)} needs your attention`,
    heading: "A payment could not be used",
    paragraphs: [
      `Paystack reported a ${describe(payment, order)} that the shop could not use. ${reason(payment)}`,
      ...(payment.payer ? [`Paystack has these details: ${payment.payer}`] : []),
      `Its reference is ${payment.reference}. Whatever has not gone back stays on the dashboard until you deal with it.`,
    ],
    action: toProblems(),
  };
}

function creditKept(amount: Kobo, order: Order): Message {
  return {
    subject: `Your store credit from order #${order.number}`,
    heading: "You have store credit",
    paragraphs: [
      `We are keeping ${formatNaira(amount)} from order #${order.number} as your store credit. To spend it, tell us when you next order.`,
    ],
    action: toTheirOrders(order),
  };
}

export function refundSent({ amount, byHand, asCredit }: Refund, order: Order): Message {
  if (asCredit) return creditKept(amount, order);
  const how = byHand ? "to you" : "the way you paid";
  return {
    subject: `Your refund for order #${order.number}`,
    heading: "Your refund is on its way",
    paragraphs: [
      `We have sent ${formatNaira(amount)} back ${how} for order #${order.number}. Your bank may take some working days to show it.`,
    ],
    action: toTheirOrders(order),
  };
}

export function refundProblemAlert(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `A refund of the ${describe(payment, order)} needs your attention`,
    heading: "A refund has not reached the buyer",
    paragraphs: [
      `A refund of the ${describe(payment, order)} has failed, or needs the buyer's bank details.`,
    ],
    action: toProblems(),
  };
}

export function disputeAlert(payment: Payment, order: Order | undefined): Message {
  return {
    subject: `The ${describe(payment, order)} is disputed`,
    heading: "A buyer has disputed a payment",
    paragraphs: [
      `Answer the dispute over ${payment.reference} on Paystack's dashboard soon. If no one does, the money goes back.`,
    ],
    action: toProblems(),
  };
}
