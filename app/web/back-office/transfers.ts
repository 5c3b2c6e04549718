import { placedOrderRow, type OrderRow } from "~/domain/orders/records";
import { formatNaira } from "~/lib/money";
import { redirectWithNotice } from "../notices";

function whatIsLeft({ owing, refundDue, moneyState }: OrderRow): string | undefined {
  if (owing > 0) return `${formatNaira(owing)} is still owing.`;
  if (moneyState === "delivery-to-settle") return "Delivery is still to settle.";
  return refundDue > 0 ? `A refund of ${formatNaira(refundDue)} is due.` : undefined;
}

/** How an order stands, now that a transfer for it is confirmed. */
export function describeConfirmed(orderId: string) {
  const left = whatIsLeft(placedOrderRow(orderId));
  const message = `Transfer confirmed. ${left ?? "The order is paid."}`;
  return { type: left ? "warning" : "success", message } as const;
}

export function reportConfirmed(back: string, orderId: string) {
  const { type, message } = describeConfirmed(orderId);
  return redirectWithNotice(back, type, message);
}
