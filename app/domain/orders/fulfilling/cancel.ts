import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { hasEverLeft } from "~/lib/orders/packing";
import { can } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import { queueMail } from "../../outbox";
import { unitsToRestock } from "../credits";
import { countUnitsSold, restock } from "../lines";
import { auditOrder, orderLineRows, placedOrderRow, recordEvent, updateOrder } from "../records";
import { recalculate } from "../standing/recalculate";

interface Cancellation {
  /** Whether the goods of an order that shipped have come back fit to sell. */
  returned?: boolean;
  actorId: ActorId;
}

/** Final. It moves no money: what was paid becomes a refund due. */
export function cancelOrder(id: string, { returned = false, actorId }: Cancellation): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.status === "cancelled") return;

    recordEvent(id, "Cancelled", actorId);
    auditOrder(order, `order of ${formatNaira(order.total)} cancelled`, actorId);
    for (const line of orderLineRows(id)) {
      countUnitsSold(line.productId, -line.quantity);
      const isWaitingReplacement = line.parcel > 1 && line.sentAt === null;
      if (returned || isWaitingReplacement || !hasEverLeft(order)) {
        const reason = isWaitingReplacement ? "taken-off" : "cancellation";
        restock(line, unitsToRestock(line), { reason, actorId });
      }
    }
    recalculate(id, { status: "cancelled", cancelledAt: now(), deliveredAt: null });
    queueMail(order.email, { kind: "order-cancelled", orderId: id });
  });
}

/** Why this user cannot say that the order's parcel was refused, if they cannot. */
export function whyNotRefused(orderId: string, actor: User): string | undefined {
  const { status, owing, kept, wasDelivered } = placedOrderRow(orderId);
  if (status !== "shipped" || owing === 0) {
    return "Only a parcel that is out and not paid for can be marked as refused";
  }
  const wasOpened = orderLineRows(orderId).some((line) => line.returned > 0);
  if ((wasDelivered || wasOpened) && !can(actor, "cancel-orders")) {
    return "This order was once marked as delivered, so only an admin can cancel it and put its items back.";
  }
  if (kept > 0 && !can(actor, "lower-orders")) {
    return `The buyer has paid ${formatNaira(kept)} for this order, so only an admin can cancel it.`;
  }
  return undefined;
}

/** The customer would not take a parcel that was still to be paid for, and it is back in the shop. */
export function returnRefusedParcel(orderId: string, actor: User): void {
  transaction(() => {
    const objection = whyNotRefused(orderId, actor);
    if (objection) throw new Refusal(objection, { kind: "conflict" });
    updateOrder(orderId, { wasRefused: true }, "The buyer refused the parcel", actor.id);
    cancelOrder(orderId, { returned: true, actorId: actor.id });
  });
}
