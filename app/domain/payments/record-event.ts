import { auditOrder, recordEvent, type OrderRow } from "../orders/records";

/** Money that a person vouches for goes in the order's history and in the audit log. */
export function recordMoneyEvent(order: OrderRow, message: string, actorId?: number): void {
  recordEvent(order.id, message, actorId);
  auditOrder(order, message, actorId);
}
