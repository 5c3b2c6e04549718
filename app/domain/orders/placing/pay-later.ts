import { sql, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { DAY, now } from "~/lib/clock";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { objectionToPayOnDelivery, takesTransfers } from "../../payments/methods";
import { sha256 } from "../../random";
import { getSettings } from "../../settings";
import { isOwing, owingOrders } from "../overview";
import { changeOrder, orderRow, type OrderRow } from "../records";
import { startDeadline } from "./deadline";
import { placeOrder, requireOpenCheckout } from "./place";

/** An unpaid order takes stock and costs its buyer nothing. */
const MOST_UNPAID = 3;
/** In a day. It is generous, since a carrier puts many shoppers behind one address. */
const MOST_UNPAID_BY_NETWORK = 20;

function countUnpaid(whose: SQL): number {
  const query = sql`SELECT count(*) AS total FROM ${owingOrders}
    WHERE ${isOwing} AND channel = 'web' AND (${whose})`;
  return db.get<{ total: number }>(query).total;
}

function requireRoomForUnpaid({ userId, email, phone }: OrderRow, network: string | null): void {
  if (
    countUnpaid(sql`user_id = ${userId} OR email = ${email} OR phone = ${phone}`) >= MOST_UNPAID
  ) {
    throw new Refusal(
      `You have ${MOST_UNPAID} orders that are not paid for yet. Please pay for one of them first, or contact us.`,
      { kind: "throttled" },
    );
  }
  const isFromThere = sql`network = ${network} AND placed_at > ${now() - DAY}`;
  if (countUnpaid(isFromThere) >= MOST_UNPAID_BY_NETWORK) {
    throw new Refusal("Too many unpaid orders have come from your network. Please contact us.", {
      kind: "throttled",
    });
  }
}

/** What a checkout's buyer may choose besides Paystack. */
export function waysToPayLater(orderId: string): WaysToPayLater {
  const { hoursToPay, onDelivery } = getSettings("payments");
  return {
    transfer: takesTransfers() ? { hoursToPay } : null,
    onDelivery: onDelivery ? { objection: objectionToPayOnDelivery(orderRow(orderId)) } : null,
  };
}

function objectionTo(method: LaterMethod, order: OrderRow): string | undefined {
  if (method === "on-delivery") return objectionToPayOnDelivery(order);
  return takesTransfers() ? undefined : "This shop does not take bank transfers";
}

/** Places a checkout before it is paid. `from` is the buyer's network address, if it is known. */
export function placeUnpaid(orderId: string, method: LaterMethod, from?: string): void {
  transaction(() => {
    const order = orderRow(orderId);
    if (order.status !== "checkout") return;
    requireOpenCheckout(order);

    const objection = objectionTo(method, order);
    if (objection) throw new Refusal(objection);
    const network = from ? sha256(from) : null;
    requireRoomForUnpaid(order, network);

    changeOrder(orderId, { paymentMethod: method, network }, `${PAYMENT_METHODS[method]} chosen`);
    startDeadline(orderId);
    placeOrder(orderId);
  });
}
