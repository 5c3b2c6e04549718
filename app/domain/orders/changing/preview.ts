import { rehearse } from "~/db/connection";
import { formatNaira, type Kobo } from "~/lib/money";
import type { EditPreview } from "~/lib/orders/order";
import { discountRow, bestDiscount } from "../../pricing/discounts";
import { earlierRefundToCount } from "../credits";
import { usualFee } from "../fulfilling/address";
import { type OrderRow, orderRow } from "../records";
import { toOrder } from "../view";

// An edit keeps the terms that the order was placed on. These say where a new order's would differ.

function aboutDiscount(before: OrderRow, { discountId, discountLabel, subtotal }: OrderRow) {
  if (discountId !== null) {
    const { minimum } = discountRow(discountId);
    const isMissed = subtotal < minimum && before.subtotal >= minimum;
    return isMissed
      ? `Its discount was for orders of ${formatNaira(minimum)} and more. It stays unless you type another.`
      : undefined;
  }
  const automaticAt = (amount: Kobo) => bestDiscount(amount, { userId: null, email: null });
  const earned = discountLabel === null && !automaticAt(before.subtotal) && automaticAt(subtotal);
  return earned
    ? `A new order like this would get ${formatNaira(earned.amount)} off. Type it as a discount to give it.`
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
    const news = edit();
    const order = orderRow(orderId);
    const terms =
      order.status === "processing"
        ? [aboutDiscount(before, order), aboutDelivery(before, order)]
        : [];
    const cautions = [...terms, aboutEarlierRefund(order)].filter((one) => one !== undefined);
    return { news, cautions, order: toOrder(order) };
  });
}
