import { transaction } from "~/db/connection";
import { NO_ACTOR } from "~/lib/audit";
import type { Kobo } from "~/lib/money";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { joinedCustomer } from "../../customers/records";
import { spendStoreCredit } from "../../payments/by-hand";
import {
  fallbackMethod,
  sellsWithoutPaystack,
  takesTransfers,
  whyNoPayOnDelivery,
} from "../../payments/methods";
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
  const { daysToPay = null, storeCredit = 0 } = joinedCustomer(order.userId) ?? {};
  return {
    credit: Math.min(storeCredit, order.total),
    tooManyUnits: sellsWithoutPaystack() && !daysToPay ? tooManyUnpaidUnits(order) : undefined,
    transfer: takesTransfers() ? { hoursToPay, daysToPay } : null,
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
    const customer = joinedCustomer(order.userId);
    // The owner has chosen to trust someone with days to pay.
    if (!customer?.daysToPay) requireRoomForUnpaid(order, network);

    updateOrder(
      orderId,
      { paymentMethod: method, network },
      `${PAYMENT_METHODS[method]} chosen`,
      NO_ACTOR,
    );
    giveTimeToPay(orderId, customer);
    placeOrder(order);
  });
}

/** Places a joined login's checkout on the credit that its page offered. Any rest is paid on its link. */
export function placeOnCredit(orderId: string, amount: Kobo): void {
  transaction(() => {
    const order = orderRow(orderId);
    if (order.status !== "checkout") return;
    requireOpenCheckout(order);
    if (amount === 0 || amount !== waysToPayLater(orderId).credit) {
      throw new Refusal(
        "Your store credit has changed, so nothing was spent. Please choose again.",
      );
    }

    const paymentMethod = amount < order.total ? fallbackMethod() : "store-credit";
    updateOrder(orderId, { paymentMethod }, "Store credit chosen", NO_ACTOR);
    giveTimeToPay(orderId, joinedCustomer(order.userId));
    placeOrder(order);
    spendStoreCredit({ orderId, amount, actorId: NO_ACTOR });
  });
}
