import type { Order } from "./orders/order";
import type { Trouble } from "./troubles";

/** An email waiting to be written: what it is about, not yet its words. */
export type MailTopic =
  | { kind: "password-reset"; userId: number; toCheckout?: boolean }
  | { kind: "newsletter-welcome" }
  | { kind: "back-in-stock"; variantId: number }
  | { kind: "batch-recalled"; batchId: number; notice: string }
  | { kind: "refill-reminder"; lineIds: number[] }
  | { kind: "checkout-reminder"; checkoutId: string }
  | { kind: "payment-reminder"; orderId: string }
  | { kind: "order-placed"; orderId: string }
  | { kind: "receipt"; orderId: string }
  | { kind: "order-shipped"; orderId: string }
  | { kind: "replacement-shipped"; orderId: string }
  | { kind: "order-changed"; orderId: string; news: string }
  | { kind: "order-cancelled"; orderId: string }
  | { kind: "new-order-alert"; orderId: string }
  | { kind: "transfer-claim-alert"; orderId: string }
  | { kind: "transfer-not-found"; orderId: string }
  | { kind: "payment-received"; paymentId: number }
  | { kind: "refund-sent"; refundId: number }
  | { kind: "refund-problem-alert"; paymentId: number }
  | { kind: "dispute-alert"; paymentId: number }
  | { kind: "payment-unusable"; paymentId: number }
  | { kind: "payment-problem-alert"; paymentId: number }
  | { kind: "stale-orders-alert"; count: number }
  | { kind: "trouble-alert"; troubles: Pick<Trouble, "name" | "detail">[] };

export const MAIL_NAMES: Record<MailTopic["kind"], string> = {
  "password-reset": "Password reset",
  "newsletter-welcome": "Newsletter welcome",
  "back-in-stock": "Back in stock",
  "batch-recalled": "Recall",
  "refill-reminder": "Refill reminder",
  "checkout-reminder": "Unfinished checkout reminder",
  "payment-reminder": "Reminder to pay",
  "order-placed": "Order placed",
  receipt: "Receipt",
  "order-shipped": "Order shipped",
  "replacement-shipped": "Replacement shipped",
  "order-changed": "Order changed",
  "order-cancelled": "Order cancelled",
  "new-order-alert": "New order alert",
  "transfer-claim-alert": "Transfer to confirm",
  "transfer-not-found": "Transfer not found",
  "payment-received": "Payment received",
  "refund-sent": "Refund sent",
  "refund-problem-alert": "Refund problem alert",
  "dispute-alert": "Dispute alert",
  "payment-unusable": "Payment could not be used",
  "payment-problem-alert": "Payment problem alert",
  "stale-orders-alert": "Unpaid orders alert",
  "trouble-alert": "Trouble alert",
};

export interface MailedProduct {
  name: string;
  /** "From ₦4,000, was ₦5,000" */
  price: string;
  url: string;
  pictureUrl?: string;
}

/** A mail put into words, from which both its HTML and its plain text are made. */
export interface Message {
  subject: string;
  heading: string;
  paragraphs: string[];
  products?: MailedProduct[];
  action?: { label: string; url: string };
  order?: Order;
  unsubscribeUrl?: string;
}

/** A mail in the outbox. */
export interface Mail {
  id: number;
  recipient: string;
  topic: MailTopic;
  createdAt: number;
  sentAt: number | null;
  lastError: string | null;
}
