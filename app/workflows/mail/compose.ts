import { isUnpaid } from "~/domain/marketing/unpaid";
import { findOrder } from "~/domain/orders/view";
import { paymentById } from "~/domain/payments/attempts";
import { paymentRow, refundRow } from "~/domain/refunds/records";
import { findUser } from "~/domain/users/directory";
import { findSubscriber } from "~/domain/users/subscribers";
import type { Mail, Message } from "~/lib/mail";
import { newsletterWelcome, passwordReset } from "./templates/account";
import { staleOrdersAlert, troubleAlert } from "./templates/health";
import { unsubscribeUrl } from "./templates/links";
import {
  newOrderAlert,
  orderCancelled,
  orderChanged,
  orderPlaced,
  orderShipped,
  paymentReminder,
  receipt,
  replacementShipped,
  transferClaimAlert,
  transferNotFound,
} from "./templates/orders";
import {
  disputeAlert,
  paymentProblemAlert,
  paymentReceived,
  paymentUnusable,
  refundProblemAlert,
  refundSent,
} from "./templates/payments";
import { checkoutReminder, refillReminder } from "./templates/reminders";
import { backInStock, batchRecalled } from "./templates/stock";

const ABOUT_ORDERS = {
  "order-placed": orderPlaced,
  receipt,
  "payment-reminder": paymentReminder,
  "order-shipped": orderShipped,
  "replacement-shipped": replacementShipped,
  "order-cancelled": orderCancelled,
  "new-order-alert": newOrderAlert,
  "transfer-claim-alert": transferClaimAlert,
  "transfer-not-found": transferNotFound,
};

const ABOUT_PAYMENTS = {
  "payment-received": paymentReceived,
  "payment-unusable": paymentUnusable,
  "payment-problem-alert": paymentProblemAlert,
  "refund-problem-alert": refundProblemAlert,
  "dispute-alert": disputeAlert,
};

/**
 * Puts a mail into words, unless what it was about is gone. A reset token is made only now, so
 * that the outbox, and any backup of it, holds no link that works.
 */
export function compose(
  { topic, recipient, createdAt }: Pick<Mail, "topic" | "recipient" | "createdAt">,
  resetToken: (userId: number) => string,
): Message | undefined {
  if ("orderId" in topic) {
    const order = findOrder(topic.orderId);
    if (topic.kind === "payment-reminder" && !isUnpaid(topic.orderId)) return undefined;
    if (topic.kind === "order-changed") return order && orderChanged(order, topic.news);
    return order && ABOUT_ORDERS[topic.kind](order);
  }
  if ("paymentId" in topic) {
    const payment = paymentById(topic.paymentId);
    return payment && ABOUT_PAYMENTS[topic.kind](payment, findOrder(payment.orderId ?? ""));
  }
  if (topic.kind === "trouble-alert") return troubleAlert(topic.troubles, createdAt);
  if (topic.kind === "stale-orders-alert") return staleOrdersAlert(topic.count);
  if (topic.kind === "back-in-stock") return backInStock(topic.variantId);
  if (topic.kind === "batch-recalled") return batchRecalled(topic.batchId, topic.notice);
  if (topic.kind === "refund-sent") {
    const refund = refundRow(topic.refundId);
    const order = findOrder(paymentRow(refund.paymentId).orderId ?? "");
    return order && refundSent(refund, order);
  }
  if (topic.kind === "password-reset") {
    const isStillTheirs = findUser(topic.userId)?.email === recipient;
    return isStillTheirs ? passwordReset(resetToken(topic.userId), topic.toCheckout) : undefined;
  }

  // The rest are only for someone who is a subscriber at this moment.
  const token = findSubscriber({ email: recipient })?.unsubscribeToken;
  if (!token) return undefined;
  if (topic.kind === "newsletter-welcome") return newsletterWelcome(token);
  const reminder =
    topic.kind === "refill-reminder"
      ? refillReminder(topic.lineIds)
      : checkoutReminder(topic.checkoutId);
  return reminder && { ...reminder, unsubscribeUrl: unsubscribeUrl(token) };
}
