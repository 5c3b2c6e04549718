import { rehearse } from "~/db/connection";
import { priceOf } from "~/lib/buying/promotions";
import { formatNaira, type Kobo } from "~/lib/money";
import type { EditPreview } from "~/lib/orders/order";
import { discountRow, minimumSpend } from "../../pricing/discounts";
import { offersOn } from "../../pricing/offers";
import { earlierRefundToCount } from "../credits";
import { usualFee } from "../fulfilling/address";
import { orderLineRows, orderRow, type OrderLineRow, type OrderRow } from "../records";
import { toOrder } from "../view";
import { coveredUnits, toScopedLine } from "./discount";

// An edit keeps the terms that the order was placed on. These say where a new order's would differ.

function automaticOn(lines: OrderLineRow[]): Kobo {
  const offers = offersOn(lines.map(toScopedLine), {
    userId: null,
    email: null,
    isAnonymous: true,
  });
  return Math.max(0, ...offers.map(({ amount }) => amount));
}

function aboutDiscount(order: OrderRow, oldLines: OrderLineRow[]) {
  const lines = orderLineRows(order.id);
  if (order.discountId !== null) {
    const isForNothing = (these: OrderLineRow[]) => coveredUnits(order, these).length === 0;
    if (order.promotion?.freeDelivery && isForNothing(lines) && !isForNothing(oldLines)) {
      return "Its free delivery was for items that it no longer has. It stays unless you type a fee.";
    }
    const discount = discountRow(order.discountId);
    const least = minimumSpend(discount);
    const isEnough = (these: OrderLineRow[]) => priceOf(coveredUnits(order, these)) >= least;
    if (!isEnough(oldLines) || isEnough(lines)) return undefined;
    const minimum = formatNaira(discount.minimum);
    const orders = least > discount.minimum ? `above ${minimum}` : `of ${minimum} and more`;
    return `Its discount was for orders ${orders}. It stays unless you type another.`;
  }
  const earned = order.discountLabel === null && !automaticOn(oldLines) && automaticOn(lines);
  return earned
    ? `A new order like this would get ${formatNaira(earned)} off. Type it as a discount to give it.`
    : undefined;
}

function aboutDelivery(before: OrderRow, order: OrderRow) {
  const { address, pickup, deliveryFee } = order;
  if (!address || pickup || deliveryFee !== before.deliveryFee) return undefined;
  const usual = usualFee(order, address);
  return usual !== deliveryFee && usualFee(before, address) === deliveryFee
    ? `A new order like this would pay ${formatNaira(usual)} for delivery. The fee stays unless you type another.`
    : undefined;
}

function aboutEarlierRefund(order: OrderRow) {
  const amount = earlierRefundToCount(order);
  return amount > 0
    ? `Money has already gone back on this order. If it was for this, count ${formatNaira(amount)} as refunded on the refund page, and do not send it again.`
    : undefined;
}

/** What a change or a return would do, found by doing it and storing nothing. */
export function previewEdit(orderId: string, edit: () => string): EditPreview {
  return rehearse(() => {
    const before = orderRow(orderId);
    const oldLines = orderLineRows(orderId);
    const news = edit();
    const order = orderRow(orderId);
    const terms =
      order.status === "processing"
        ? [aboutDiscount(order, oldLines), aboutDelivery(before, order)]
        : [];
    const cautions = [...terms, aboutEarlierRefund(order)].filter((one) => one !== undefined);
    return { news, cautions, order: toOrder(order) };
  });
}
