import { transaction } from "~/db/connection";
import { NO_ACTOR } from "~/lib/audit";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { joinedCustomer } from "../../customers/records";
import { sellsWithoutPaystack, takesTransfers, whyNoPayOnDelivery } from "../../payments/methods";
import { getSettings } from "../../settings";
import { networkOf } from "../../users/throttle";
import { orderRow, updateOrder, type OrderRow } from "../records";
import { giveTimeToPay } from "./deadline";
import { requireRoomForUnpaid, tooManyUnpaidUnits } from "./limits";
import { placeOrder, requireOpenCheckout } from "./place";

/** What a checkout's buyer may choose besides Paystack. */
export function waysToPayLater(orderId: string): WaysToPayLater {
  const { hoursToPay, onDelivery } = getSettings("payments");
  const order = orderRow(orderId);
  return {
    tooManyUnits: sellsWithoutPaystack() ? tooManyUnpaidUnits(order) : undefined,
    transfer: takesTransfers() ? { hoursToPay } : null,
    onDelivery: onDelivery ? { objection: whyNoPayOnDelivery(order) } : null,
  };
}

function whyNotOffered(method: LaterMethod, order: OrderRow): string | undefined {
  if (method === "on-delivery") return whyNoPayOnDelivery(order);
  return takesTransfers() ? undefined : "This shop does not take bank transfers";
}

/** Places a checkout before it is paid. `from` is the buyer's network address, if it is known. */
export function placeUnpaid(orderId: string, method: LaterMethod, from?: string): void {
  transaction(() => {
    const order = orderRow(orderId);
    if (order.status !== "checkout") return;
    requireOpenCheckout(order);

    const objection = whyNotOffered(method, order);
    if (objection) throw new Refusal(objection);
    const network = networkOf(from);
    requireRoomForUnpaid(order, network);

    updateOrder(
      orderId,
      { paymentMethod: method, network },
      `${PAYMENT_METHODS[method]} chosen`,
      NO_ACTOR,
    );
    giveTimeToPay(orderId, joinedCustomer(order.userId));
    placeOrder(order);
  });
}
