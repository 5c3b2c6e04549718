import { NO_ACTOR } from "~/lib/audit";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { priceLines, trimCart } from "../../cart/carts";
import { discardCheckoutDraft } from "../../cart/checkout-draft";
import { recordFor } from "../../customers/filing";
import type { CustomerRow } from "../../customers/records";
import { queueMail, queueNewOrderMail } from "../../outbox";
import { discountRow } from "../../pricing/discounts";
import { limitReached } from "../../pricing/uses";
import { firstShortLine, NO_CART } from "../../stock/availability";
import { endHolds } from "../../stock/holds";
import { addSubscriber } from "../../users/subscribers";
import { nextInvoice } from "../invoice";
import { sellUnits } from "../lines";
import { orderLineRows, updateOrder, type OrderRow } from "../records";
import { replaceOtherCheckouts } from "./repeats";

/** What has changed since the checkout began that now keeps it from becoming an order. */
export function whyNotPlaceable(order: OrderRow): "stock-gone" | "discount-used" | undefined {
  const lines = priceLines(orderLineRows(order.id), order.cartId ?? NO_CART);
  // A live hold goes before other people's, but a stock edit, expiry or recall can undercut it.
  const isHeld = order.holdExpiresAt > now();
  const supply = isHeld ? lines.map((line) => ({ ...line, available: line.sellable })) : lines;

  if (firstShortLine(supply)) return "stock-gone";
  if (!isHeld && lines.some((line) => line.withdrawn)) return "stock-gone";
  if (order.discountId === null) return undefined;
  return limitReached(discountRow(order.discountId), order, { isHeld })
    ? "discount-used"
    : undefined;
}

export function isOpenCheckout(order: OrderRow): boolean {
  return order.holdExpiresAt > now() && !whyNotPlaceable(order);
}

export function requireOpenCheckout(order: OrderRow): void {
  if (isOpenCheckout(order)) return;
  throw new Refusal("This checkout has expired. Please check your order again.", {
    kind: "conflict",
  });
}

/**
 * Turns a checkout into an order, under the customer whom staff picked or else the one that it
 * names. The caller holds a transaction and has asked `whyNotPlaceable`.
 */
export function placeOrder(order: OrderRow, picked?: CustomerRow): void {
  const orderId = order.id;
  const lines = orderLineRows(orderId);

  for (const line of lines) sellUnits(line, line.quantity);
  const placed = { status: "processing", placedAt: now(), ...nextInvoice() } as const;
  const customerId = recordFor(order, picked);
  updateOrder(orderId, { ...placed, customerId }, "Order placed", NO_ACTOR);

  if (order.cartId !== null) {
    // Its own hold ends, and so does that of another checkout, which may be holding the very units that have just left.
    endHolds(order.cartId);
    replaceOtherCheckouts(orderId, order.cartId, lines);
    trimCart(order.cartId, lines);
    discardCheckoutDraft(order.cartId);
  }

  queueMail(order.email, { kind: "order-placed", orderId });
  if (order.channel === "web") queueNewOrderMail(orderId);
  if (order.marketingConsentAt !== null && order.email) addSubscriber(order.email);
}
