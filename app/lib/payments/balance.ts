import { sum, type Kobo } from "../money";
import type { Balance, OrderStatus } from "../orders/order";

export interface Receipt {
  /** False for money that could not pay for the order, such as a second payment. */
  usable: boolean;
  /** The owner has dealt with it outside the shop. */
  resolved: boolean;
  received: Kobo;
  refunded: Kobo;
}

const kept = (receipts: Receipt[]) => sum(receipts.map((one) => one.received - one.refunded));

export function balanceOf(
  order: { status: OrderStatus; total: Kobo },
  receipts: Receipt[],
): Balance {
  const usable = receipts.filter((receipt) => receipt.usable);
  const unusable = receipts.filter((receipt) => !receipt.usable && !receipt.resolved);
  const paid = sum(usable.map((receipt) => receipt.received));
  const due = order.status === "cancelled" ? 0 : order.total;

  return {
    paid,
    refunded: sum(receipts.map((receipt) => receipt.refunded)),
    owing: Math.max(0, due - paid),
    refundDue: Math.max(0, kept(usable) - due) + kept(unusable),
    isPaid: order.status !== "checkout" && paid >= order.total,
  };
}
