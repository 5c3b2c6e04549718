import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import { auditOrder, placedOrderRow, updateOrder } from "./records";

function setArchived(id: string, archived: boolean, actorId: ActorId): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.archived === archived) return;
    auditOrder(order, archived ? "deleted" : "restored", actorId);
    updateOrder(id, { archived }, archived ? "Deleted" : "Restored", actorId);
  });
}

/** Takes an order off the back office's lists. Its stock, its money and its buyer's view stay. */
export function archiveOrder(id: string, actorId: ActorId): void {
  setArchived(id, true, actorId);
}

export function restoreOrder(id: string, actorId: ActorId): void {
  setArchived(id, false, actorId);
}
