import { formatNaira, type Kobo } from "../money";
import { chatLink } from "../storefront";
import { totalNow, type Order, type OrderNews, type PaymentMethod } from "./order";

/** An order as its private page shows it. */
export interface LinkedOrder extends Order {
  phone: string | null;
  news: OrderNews[];
  receipts: { id: number; method: PaymentMethod; received: Kobo; date: number }[];
}

/** A parcel that has once left had somewhere to go, even if its address has since been removed. */
export function needsAddress(
  order: Pick<Order, "status" | "address" | "pickup" | "shippedAt">,
): boolean {
  return (
    order.status === "processing" && order.shippedAt === null && !order.address && !order.pickup
  );
}

/** Its total is not yet the whole of what it will cost. */
export function awaitsDeliveryFee(
  order: Parameters<typeof needsAddress>[0] & { feePending?: boolean },
): boolean {
  return Boolean(order.feePending) && needsAddress(order);
}

/** Whether the back office may add or correct where the next parcel goes. */
export function takesAnAddress(order: Pick<Order, "toPack" | "pickup">): boolean {
  return order.toPack !== null && !order.pickup;
}

/** The order's private page. Whoever has the address can see the order and pay for it. */
export function orderLinkPath({ linkToken }: Pick<Order, "linkToken">): string {
  return `/o/${linkToken}`;
}

/** An account's order that Paystack placed has nothing left for its buyer to do. */
export function usesOrderLink(order: Pick<Order, "userId" | "paymentMethod">): boolean {
  return order.userId === null || order.paymentMethod !== "paystack";
}

/** Where a buyer lands once their order is placed. */
export function confirmationPath(
  order: Pick<Order, "id" | "linkToken" | "userId" | "paymentMethod">,
): string {
  return usesOrderLink(order) ? orderLinkPath(order) : `/order-confirmation?order=${order.id}`;
}

export const CHAT_MESSAGES = {
  link: "Here is your link",
  paid: "Payment received",
  shipped: "On its way",
} as const;

export type ChatMessage = keyof typeof CHAT_MESSAGES;

function invitation(order: Order): string {
  const total = formatNaira(totalNow(order)) + (order.feePending ? " and delivery" : "");
  const pays = order.balance.owing > 0 && order.paymentMethod !== "on-delivery";
  const steps = pays ? "Pay for it and follow it" : "Follow it";
  const next = needsAddress(order) ? `Add your address${pays ? " and pay" : ""}` : steps;
  return `Here is your order #${order.number}, for ${total}. ${next} here:`;
}

/** What the customer has yet to pay, if anything. */
export function describeDebt(order: Order): string {
  if (order.moneyState === "delivery-to-settle") return "Delivery is still to settle.";
  const delivery = awaitsDeliveryFee(order) ? ", and delivery once we have your address" : "";
  const { owing } = order.balance;
  return owing > 0 ? `${formatNaira(owing)} is still to pay${delivery}.` : "";
}

export function describeRefundDue({ balance: { refundDue } }: Order): string {
  return refundDue > 0 ? `We owe you ${formatNaira(refundDue)}, and will refund it.` : "";
}

function chatText(message: ChatMessage, order: Order): string {
  const { number, balance, pickup, courier, trackingNumber } = order;
  const owing = describeDebt(order) && ` ${describeDebt(order)}`;
  const tracking = `${courier} ${trackingNumber}`.trim();
  const journey = pickup ? "ready to collect" : `on its way${tracking && ` (${tracking})`}`;
  const payment = order.paidBy.includes("store-credit")
    ? `${formatNaira(balance.paid)} is paid on order #${number}, with your store credit`
    : `We have received ${formatNaira(balance.paid)} for order #${number}`;

  return {
    link: invitation(order),
    paid: `${payment}, thank you.${owing} Your receipt:`,
    shipped: `Your order #${number} is ${journey}.${owing} Follow it here:`,
  }[message];
}

/** Opens WhatsApp on the buyer's number, with the message written and the order's link in it. */
export function orderChatLink(
  message: ChatMessage,
  order: Order & { phone: string },
  shop: { name: string; origin: string },
): string {
  const link = shop.origin + orderLinkPath(order);
  return chatLink(order.phone, `Hello from ${shop.name}. ${chatText(message, order)} ${link}`);
}
