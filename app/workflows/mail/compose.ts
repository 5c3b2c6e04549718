import { findUser } from "~/domain/accounts/directory";
import { findSubscriber } from "~/domain/accounts/subscribers";
import { findOrder } from "~/domain/orders/view";
import { paymentById } from "~/domain/payments/attempts";
import { paymentRow, refundRow } from "~/domain/refunds/records";
import type { Mail, Message } from "~/lib/letters";
import { newsletterWelcome, passwordReset } from "./letters/account";
import { staleOrdersAlert, troubleAlert } from "./letters/health";
import {
  newOrderAlert,
  orderCancelled,
  orderPlaced,
  orderShipped,
  transferClaimAlert,
  transferNotFound,
} from "./letters/orders";
import {
  disputeAlert,
  paymentProblemAlert,
  paymentReceived,
  paymentUnusable,
  refundProblemAlert,
  refundSent,
} from "./letters/payments";
import { backInStock, batchRecalled } from "./letters/stock";

const ABOUT_ORDERS = {
  "order-placed": orderPlaced,
  "order-shipped": orderShipped,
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
 * Puts a letter into words, unless what it was about is gone. A reset token is made only now, so
 * that the outbox, and any backup of it, holds no link that works.
 */
export function compose(
  { letter, recipient, createdAt }: Pick<Mail, "letter" | "recipient" | "createdAt">,
  resetToken: (userId: number) => string,
): Message | undefined {
  if ("orderId" in letter) {
    const order = findOrder(letter.orderId);
    return order && ABOUT_ORDERS[letter.kind](order);
  }
  if ("paymentId" in letter) {
    const payment = paymentById(letter.paymentId);
    return payment && ABOUT_PAYMENTS[letter.kind](payment, findOrder(payment.orderId ?? ""));
  }
  if (letter.kind === "trouble-alert") return troubleAlert(letter.troubles, createdAt);
  if (letter.kind === "stale-orders-alert") return staleOrdersAlert(letter.count);
  if (letter.kind === "back-in-stock") return backInStock(letter.variantId);
  if (letter.kind === "batch-recalled") return batchRecalled(letter.batchId, letter.notice);
  if (letter.kind === "refund-sent") {
    const refund = refundRow(letter.refundId);
    const order = findOrder(paymentRow(refund.paymentId).orderId ?? "");
    return order && refundSent(refund, order);
  }
  if (letter.kind === "password-reset") {
    const isStillTheirs = findUser(letter.userId)?.email === recipient;
    return isStillTheirs ? passwordReset(resetToken(letter.userId)) : undefined;
  }
  const subscriber = findSubscriber({ email: recipient });
  return subscriber && newsletterWelcome(subscriber.unsubscribeToken);
}
