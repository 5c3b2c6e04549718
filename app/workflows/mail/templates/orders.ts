import { accountFor } from "~/domain/payments/methods";
import { greeting } from "~/lib/customers/contacts";
import { formatDate, formatDateTime } from "~/lib/dates";
import type { Message } from "~/lib/mail";
import { formatNaira } from "~/lib/money";
import { describeDebt, describeRefundDue, needsAddress } from "~/lib/orders/link";
import { describePayment, PAID_HOW, type Order } from "~/lib/orders/order";
import { isPaidAhead } from "~/lib/orders/packing";
import { shop } from "../../shop";
import { toTheOrder } from "./links";

function toCustomer(order: Order, subject: string, heading: string, lines: string[]): Message {
  return {
    subject,
    heading,
    paragraphs: [
      `${greeting(order.address?.firstName || order.customerName)},`,
      ...lines.filter(Boolean),
    ],
    action: toTheOrder(order),
    order,
  };
}

function estimate(order: Order): string {
  if (needsAddress(order)) return "Add your address on the order's page, so that we can send it.";
  const { pickup, estimatedDelivery } = order;
  return `${pickup ? "Ready for pickup by" : "Estimated delivery:"} ${formatDate(estimatedDelivery)}.`;
}

function howToPay({ paymentMethod, balance, number, payBy, dueAt, feePending }: Order): string[] {
  const amount = formatNaira(balance.owing);
  const account = paymentMethod === "transfer" && !feePending && accountFor({ paymentMethod });
  return [
    account
      ? `Please transfer ${amount} to ${account.accountName}, ${account.bankName}, account ${account.accountNumber}, with ${number} as the narration. Then open your order and press "I have paid".`
      : "Open your order to finish it and pay.",
    dueAt === null ? "" : `Please pay by ${formatDate(dueAt)}.`,
    payBy === null ? "" : `We keep your items until ${formatDateTime(payBy)}, Lagos time.`,
  ];
}

function dueOnArrival(order: Order): string {
  const { balance, pickup, status } = order;
  if (balance.owing === 0 || isPaidAhead(order) || status === "delivered")
    return describeDebt(order);
  const amount = formatNaira(balance.owing);
  return `Please have ${amount} ready when ${pickup ? "you collect it" : "it arrives"}.`;
}

function paidSoFar({ paidBy, balance }: Order): string {
  const ways = paidBy.map((method) => PAID_HOW[method]).join(" and ");
  return ways && `${formatNaira(balance.paid)} was paid ${ways}.`;
}

export function receipt(order: Order): Message {
  const isAwaited = order.claimedAt !== null;
  return toCustomer(order, `Your receipt for order #${order.number}`, "Thank you for your order", [
    order.status === "cancelled" ? "This order was cancelled." : "Here is what you bought.",
    paidSoFar(order),
    isAwaited
      ? "We are looking for your transfer. Please do not send it again."
      : describeDebt(order),
    describeRefundDue(order),
  ]);
}

export function orderPlaced(order: Order): Message {
  if (order.status === "delivered" && order.channel !== "web") {
    const isToSend = isPaidAhead(order) && order.balance.owing > 0 && order.claimedAt === null;
    if (!isToSend) return { ...receipt(order), subject: `Order #${order.number} is confirmed` };
  }
  if (isPaidAhead(order) && order.balance.owing > 0) {
    const subject = `Order #${order.number} is waiting for your payment`;
    return toCustomer(order, subject, "One step left: your payment", [
      paidSoFar(order),
      ...howToPay(order),
    ]);
  }
  return toCustomer(order, `Order #${order.number} is confirmed`, "Thank you for your order", [
    `We have your order and are getting it ready. ${estimate(order)}`,
    order.channel === "web" ? "" : paidSoFar(order),
    dueOnArrival(order),
  ]);
}

export function orderShipped(order: Order): Message {
  const { number, pickup, courier, trackingNumber } = order;
  const news = pickup ? "is ready for pickup" : "is on its way";
  return toCustomer(order, `Order #${number} ${news}`, `Your order ${news}`, [
    pickup ? "Bring your order number when you come." : `It has left us. ${estimate(order)}`,
    dueOnArrival(order),
    courier && `Courier: ${courier}`,
    trackingNumber && `Tracking number: ${trackingNumber}`,
  ]);
}

export function replacementShipped(order: Order): Message {
  const news = order.pickup ? "is ready for pickup" : "is on its way";
  const subject = `Your replacement for order #${order.number} ${news}`;
  return toCustomer(order, subject, `Your replacement ${news}`, [describeDebt(order)]);
}

export function orderChanged(order: Order, news: string): Message {
  return toCustomer(order, `Order #${order.number} has changed`, "Your order has changed", [
    news,
    describeDebt(order),
    describeRefundDue(order),
  ]);
}

export function paymentReminder(order: Order): Message {
  const subject = `Reminder: order #${order.number} is waiting for your payment`;
  return toCustomer(order, subject, "We are still keeping your order", [
    "We have not yet had your payment. If you have sent it, please tell us, and do not send it again.",
    ...howToPay(order),
  ]);
}

export function transferNotFound(order: Order): Message {
  const subject = `We cannot find your transfer for order #${order.number}`;
  return toCustomer(order, subject, "We cannot find your transfer", [
    "It has not reached our account. If your bank has taken the money, please send us its receipt.",
    ...(order.balance.owing > 0 ? howToPay(order) : []),
  ]);
}

export function transferClaimAlert({ id, number, customerName }: Order): Message {
  return {
    subject: `${customerName} says that order #${number} is paid`,
    heading: "A transfer is waiting to be confirmed",
    paragraphs: ["Look for the money in your own bank account before you confirm it or ship."],
    action: { label: "Open the order", url: `${shop().address}/admin/orders/${id}` },
  };
}

export function orderCancelled(order: Order): Message {
  const { refunded, paid } = order.balance;
  const wasNotPaid = isPaidAhead(order) && paid === 0 && order.total > 0;
  return toCustomer(order, `Order #${order.number} was cancelled`, "Your order was cancelled", [
    wasNotPaid ? "We have had no payment for it. Please do not send one now." : "",
    "If you did not expect this, please get in touch.",
    refunded > 0 ? `We have started a refund of ${formatNaira(refunded)}.` : "",
    describeRefundDue(order),
  ]);
}

export function newOrderAlert(order: Order): Message {
  const { id, number, total, customerName, balance } = order;
  const payment = balance.isPaid ? "paid" : `${formatNaira(balance.owing)} owing`;
  return {
    subject: `New order #${number}: ${formatNaira(total)} from ${customerName}`,
    heading: "You have a new order",
    paragraphs: [
      `${customerName} ordered for ${formatNaira(total)} (${describePayment(order)}, ${payment}).`,
    ],
    action: { label: "Open the order", url: `${shop().address}/admin/orders/${id}` },
    order,
  };
}
