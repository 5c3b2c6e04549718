import { formatDate } from "~/lib/dates";
import type { Message } from "~/lib/letters";
import { formatNaira } from "~/lib/money";
import { PAYMENT_METHODS, type Order } from "~/lib/orders";
import { shop } from "../../shop";

function toBuyer(order: Order, subject: string, heading: string, lines: string[]): Message {
  return {
    subject,
    heading,
    paragraphs: [
      `Hello ${order.address?.firstName ?? order.customerName},`,
      ...lines.filter(Boolean),
    ],
    action: { label: "View your order", url: `${shop().address}/order/${order.id}` },
    order,
  };
}

function estimate({ pickup, estimatedDelivery }: Order): string {
  return `${pickup ? "Ready for pickup by" : "Estimated delivery:"} ${formatDate(estimatedDelivery)}.`;
}

export function orderPlaced(order: Order): Message {
  return toBuyer(order, `Order #${order.number} is confirmed`, "Thank you for your order", [
    `We have your order and are getting it ready. ${estimate(order)}`,
  ]);
}

export function orderShipped(order: Order): Message {
  const { number, pickup, courier, trackingNumber } = order;
  const news = pickup ? "is ready for pickup" : "is on its way";
  return toBuyer(order, `Order #${number} ${news}`, `Your order ${news}`, [
    pickup ? "Bring your order number when you come." : `It has left us. ${estimate(order)}`,
    courier && `Courier: ${courier}`,
    trackingNumber && `Tracking number: ${trackingNumber}`,
  ]);
}

export function orderCancelled(order: Order): Message {
  const { refundDue, refunded } = order.balance;
  return toBuyer(order, `Order #${order.number} was cancelled`, "Your order was cancelled", [
    "If you did not expect this, please get in touch.",
    refunded > 0 ? `We have started a refund of ${formatNaira(refunded)}.` : "",
    refundDue > 0 ? `We owe you ${formatNaira(refundDue)}, and will refund it.` : "",
  ]);
}

export function newOrderAlert(order: Order): Message {
  const { id, number, total, customerName, paymentMethod, balance } = order;
  const payment = balance.isPaid ? "paid" : `${formatNaira(balance.owing)} owing`;
  return {
    subject: `New order #${number}: ${formatNaira(total)} from ${customerName}`,
    heading: "You have a new order",
    paragraphs: [
      `${customerName} ordered for ${formatNaira(total)} (${PAYMENT_METHODS[paymentMethod]}, ${payment}).`,
    ],
    action: { label: "Open the order", url: `${shop().address}/admin/orders/${id}` },
    order,
  };
}
