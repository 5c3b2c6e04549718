import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderEvents, orderLines, orders } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { existing } from "~/lib/refusal";
import { audit } from "../audit-log";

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
export function recordEvent(orderId: string, message: string, actorId?: number): void {
  addEvent({ orderId, message, actorId });
}

/** Every change to an order says what happened. */
export function changeOrder(
  id: string,
  changes: Partial<OrderRow>,
  message: string,
  actorId?: number,
): void {
  db.update(orders).set(changes).where(eq(orders.id, id)).run();
  recordEvent(id, message, actorId);
}

/** Puts a change to an order's money in the audit log. */
export function auditOrder(
  { id, number }: Pick<OrderRow, "id" | "number">,
  message: string,
  actorId?: number,
): void {
  audit({
    topic: "money",
    message: `Order #${number}: ${message}`,
    path: `/admin/orders/${id}`,
    actorId,
  });
}
