import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { queueMail } from "../outbox";
import { changeOrder, orderRow } from "./records";

/** Moves an order freely among the three states of its journey. Cancelling is another matter. */
export function setOrderStatus(
  id: string,
  status: "processing" | "shipped" | "delivered",
  actorId?: number,
): void {
  transaction(() => {
    const order = orderRow(id);
    if (order.status === status) return;
    if (order.status === "checkout") throw new Refusal("Order not found", { kind: "missing" });
    if (order.status === "cancelled") {
      throw new Refusal("A cancelled order cannot be changed", { kind: "conflict" });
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
