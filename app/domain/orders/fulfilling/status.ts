import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import type { PlacedStatus } from "~/lib/orders/order";
import { leavesUnpaid } from "~/lib/orders/packing";
import { Refusal } from "~/lib/refusal";
import { audit } from "../../audit-log";
import { isFlagged } from "../../batches/flagged";
import { queueMail } from "../../outbox";
import { orderBalance } from "../../payments/balance";
import { auditOrder, changeOrder, placedOrderRow, type OrderRow } from "../records";
import { cancelOrder } from "./cancel";

/**
 * A recalled or expired batch is never shipped. That it has reached its buyer can still be
 * recorded, because the only other way out would be to repack it and so drop them from the recall.
 */
function checkBatches({ id, number }: OrderRow, status: PlacedStatus, actorId?: number): void {
  if (!isFlagged(id)) return;
  if (status === "shipped") {
    throw new Refusal(`#${number} has a recalled or expired batch. Pack another one first.`, {
      kind: "conflict",
    });
  }
  const message = `Order #${number}: ${status} with a recalled or expired batch`;
  audit({ topic: "stock", message, path: `/admin/orders/${id}`, actorId });
}

/**
 * Moves an order freely among the three states of its journey, or cancels it for good.
 * Cancelling this way restocks only an order that never shipped.
 */
export function setOrderStatus(id: string, status: PlacedStatus, actorId?: number): void {
  if (status === "cancelled") return cancelOrder(id, { actorId });

  transaction(() => {
    const order = placedOrderRow(id);
    if (order.status === status) return;
    if (order.status === "cancelled") {
      throw new Refusal("A cancelled order cannot be changed", { kind: "conflict" });
    }

    checkBatches(order, status, actorId);

    // Cash is recorded at the counter, in the same step as the goods leave.
    const balance = orderBalance(order);
    if (order.paymentMethod !== "cash" && leavesUnpaid({ ...order, balance })) {
      auditOrder(order, `${status} with ${formatNaira(balance.owing)} owing`, actorId);
    }

    // `shippedAt` is never cleared: whether a parcel ever left decides how it is restocked.
    const shippedAt = order.shippedAt ?? (status === "processing" ? null : now());
    const deliveredAt = status === "delivered" ? now() : null;
    changeOrder(id, { status, shippedAt, deliveredAt }, `Marked as ${status}`, actorId);

    if (status === "shipped" && order.shippedAt === null) {
      queueMail(order.email, { kind: "order-shipped", orderId: id });
    }
  });
}
