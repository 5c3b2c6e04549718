import { audit } from "../audit-log";
import { recordEvent } from "../orders/records";

/** Money that a person vouches for goes in the order's history and in the audit log. */
export function recordMoneyEvent(
  order: { id: string; number: string },
  message: string,
  actorId?: number,
): void {
  recordEvent(order.id, message, actorId);
  const path = `/admin/orders/${order.id}`;
  audit({ topic: "money", message: `Order #${order.number}: ${message}`, path, actorId });
}
