import { eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { costFromBatches } from "../../batches/sold";
import { priceLines, trimCart, type LineInput } from "../../cart/carts";
import { pricedVariant } from "../../catalogue/priced-variants";
import { queueMail, queueOwnerMail } from "../../outbox";
import { limitReached } from "../../pricing/discounts";
import { firstShortLine, NO_CART } from "../../stock/availability";
import { endHolds, releaseHold } from "../../stock/holds";
import { moveStock } from "../../stock/ledger";
import { nextInvoice } from "../invoice";
import { changeOrder, orderLineRows, orderRow, type OrderRow } from "../records";

/** What has changed since the checkout began that now keeps it from becoming an order. */
export function whyNotPlaceable(order: OrderRow): "stock-gone" | "discount-used" | undefined {
  const lines = priceLines(orderLineRows(order.id), order.cartId ?? NO_CART);
  // A live hold goes before other people's, but a stock edit, expiry or recall can undercut it.
  const isHeld = order.holdExpiresAt > now();
  const supply = isHeld ? lines.map((line) => ({ ...line, available: line.sellable })) : lines;

  if (firstShortLine(supply)) return "stock-gone";
  if (!isHeld && lines.some((line) => line.withdrawn)) return "stock-gone";
  if (order.discountId !== null && limitReached(order.discountId, order)) return "discount-used";
  return undefined;
}

export function requireOpenCheckout(order: OrderRow): void {
  if (order.holdExpiresAt > now() && !whyNotPlaceable(order)) return;
  throw new Refusal("This checkout has expired. Please check your order again.", {
    kind: "conflict",
  });
}

/** Turns a checkout into an order. The caller holds a transaction and has asked `whyNotPlaceable`. */
export function placeOrder(orderId: string): void {
  const order = orderRow(orderId);
  const lines = orderLineRows(orderId);

  for (const { id: orderLineId, variantId, quantity, cost } of lines) {
    const { stockItemId } = pricedVariant(variantId);
    moveStock({ stockItemId, change: -quantity, reason: "sale", orderId, orderLineId });
    if (cost === null) costFromBatches(orderLineId);
  }
  countUnitsSold(lines, 1);
  changeOrder(orderId, { status: "processing", placedAt: now(), ...nextInvoice() }, "Order placed");

  releaseHold(orderId);
  if (order.cartId !== null) {
    // The buyer's other checkout may be holding the very units that have just left.
    endHolds(order.cartId);
    trimCart(order.cartId, lines);
  }

  queueMail(order.email, { kind: "order-placed", orderId });
  if (order.channel === "web") queueOwnerMail({ kind: "new-order-alert", orderId });
}

export function countUnitsSold(
  lines: (LineInput & { productId: number })[],
  direction: 1 | -1,
): void {
  for (const { productId, quantity } of lines) {
    db.update(products)
      .set({ unitsSold: sql`${products.unitsSold} + ${direction * quantity}` })
      .where(eq(products.id, productId))
      .run();
  }
}
