import { like } from "drizzle-orm";
import { orderEvents, orderLines, orders } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { existing } from "~/lib/refusal";
import { audit } from "../audit-log";
import { recalculate } from "./standing/recalculate";

export type OrderRow = typeof orders.$inferSelect;
export type OrderLineRow = typeof orderLines.$inferSelect;

const ordersById = rowsBy(orders, orders.id);
export const ordersNumbered = rowsBy(orders, orders.number);
const addEvent = inserter(orderEvents);

export function findOrderRow(id: string): OrderRow | undefined {
  return ordersById(id)[0];
}

export function orderRow(id: string): OrderRow {
  return existing(findOrderRow(id), "Order");
}

/** To the back office, a checkout is not yet an order. */
export function placedOrderRow(id: string): OrderRow {
  const order = orderRow(id);
  return existing(order.status === "checkout" ? null : order, "Order");
}

export const orderLineRows = rowsBy(orderLines, orderLines.orderId);

/** Adds a line to the order's history in the back office. */
export function recordEvent(orderId: string, message: string, actorId: ActorId = NO_ACTOR): void {
  addEvent({ orderId, message, actorId });
}

/** As `recordEvent`, for what the customer is to read too. */
export function recordNews(orderId: string, message: string, actorId: ActorId): void {
  addEvent({ orderId, message, actorId, isPublic: true });
}

export const isNote = like(orderEvents.message, "Note: %");

/** Notes join the order's history, which its customer never sees. */
export function addNote(id: string, note: string, actorId: ActorId): void {
  recordEvent(orderRow(id).id, `Note: ${note}`, actorId);
}

export function updateOrder(
  id: string,
  changes: Partial<OrderRow>,
  message: string,
  actorId: ActorId,
): void {
  recalculate(id, changes);
  recordEvent(id, message, actorId);
}

/** Money that a person vouches for goes in the order's history and in the audit log. */
export function recordMoneyEvent(order: OrderRow, message: string, actorId: ActorId): void {
  recalculate(order.id);
  recordEvent(order.id, message, actorId);
  auditOrder(order, message, actorId);
}

/** Puts a change to an order's money in the audit log. */
export function auditOrder(
  { id, number }: Pick<OrderRow, "id" | "number">,
  message: string,
  actorId: ActorId,
): void {
  audit({
    topic: "money",
    message: `Order #${number}: ${message}`,
    path: `/admin/orders/${id}`,
    actorId,
  });
}
