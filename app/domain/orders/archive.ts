import { transaction } from "~/db/connection";
import { auditOrder, changeOrder, orderRow, placedOrderRow, recordEvent } from "./records";

function setArchived(id: string, archived: boolean, actorId?: number): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.archived === archived) return;
    auditOrder(order, archived ? "deleted" : "restored", actorId);
    changeOrder(id, { archived }, archived ? "Deleted" : "Restored", actorId);
  });
}

/** Takes an order off the back office's lists. Its stock, its money and its buyer's view stay. */
export function archiveOrder(id: string, actorId?: number): void {
  setArchived(id, true, actorId);
}

export function restoreOrder(id: string, actorId?: number): void {
  setArchived(id, false, actorId);
}

export function setTracking(
  id: string,
  { courier = "", trackingNumber = "" }: { courier?: string; trackingNumber?: string },
  actorId?: number,
): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.courier === courier && order.trackingNumber === trackingNumber) return;

    const tracking = `${courier} ${trackingNumber}`.trim();
    const message = tracking ? `Tracking set to ${tracking}` : "Tracking removed";
    changeOrder(id, { courier, trackingNumber }, message, actorId);
  });
}

/** Notes join the order's history, which its buyer never sees. */
export function addNote(id: string, note: string, actorId?: number): void {
  recordEvent(orderRow(id).id, `Note: ${note}`, actorId);
}
