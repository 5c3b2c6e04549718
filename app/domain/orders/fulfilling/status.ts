import { and, eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orderLines, type LastTap } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { HOUR, now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import type { PlacedStatus } from "~/lib/orders/order";
import { replacementToUnship } from "~/lib/orders/packing";
import { can } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import { audit } from "../../audit-log";
import { isFlagged } from "../../batches/flagged";
import { discardUnsent, queueMail } from "../../outbox";
import { findActor } from "../../users/directory";
import { resumeDeadline } from "../placing/deadline";
import {
  auditOrder,
  orderLineRows,
  placedOrderRow,
  recordNews,
  updateOrder,
  type OrderRow,
} from "../records";
import { recalculate } from "../standing/recalculate";
import { cancelOrder } from "./cancel";

/** Going back to the last status within this time is taken to undo a mistaken tap. */
const TIME_TO_UNDO = HOUR;

type Journey = Omit<LastTap, "at" | "wasDelivered">;

/**
 * A recalled or expired batch is never shipped. That it has reached its customer can still be
 * recorded, because the only other way out would be to repack it and so drop them from the recall.
 */
function checkLeaving(order: OrderRow, status: "shipped" | "delivered", actorId: ActorId): void {
  const { id, number, waitsFor, owing } = order;
  if (isFlagged(id)) {
    if (status === "shipped") {
      throw new Refusal(`#${number} has a recalled or expired batch. Pack another one first.`, {
        kind: "conflict",
      });
    }
    const message = `Order #${number}: ${status} with a recalled or expired batch`;
    audit({ topic: "stock", message, path: `/admin/orders/${id}`, actorId });
  }
  if (waitsFor.includes("payment")) {
    auditOrder(order, `${status} with ${formatNaira(owing)} owing`, actorId);
  }
  if (waitsFor.includes("refunded") || waitsFor.includes("dispute")) {
    auditOrder(order, `${status} although its payment was refunded or disputed`, actorId);
  }
}

function journeyOf(order: Journey): Journey {
  const { status, shippedAt, deliveredAt, toldShipped, mayHaveLeft, payBy } = order;
  return { status, shippedAt, deliveredAt, toldShipped, mayHaveLeft, payBy };
}

function journeyTo(order: OrderRow, status: PlacedStatus): Journey {
  if (status === "processing") {
    // Its goods may really have gone, so from now on only a person cancels it.
    const doubt = { mayHaveLeft: true, payBy: null };
    return { ...doubt, status, shippedAt: null, deliveredAt: null, toldShipped: false };
  }
  return {
    ...journeyOf(order),
    status,
    shippedAt: order.shippedAt ?? now(),
    deliveredAt: status === "delivered" ? now() : null,
  };
}

/** Otherwise staff could undo a real delivery, call the parcel refused, and so wipe out its debt. */
function mayForgetDelivery(actorId: ActorId): boolean {
  const actor = findActor(actorId);
  return actor !== undefined && can(actor, "cancel-orders");
}

function requireNothingCameBack({ id }: OrderRow): void {
  if (orderLineRows(id).every((line) => line.returned === 0)) return;
  throw new Refusal("Items have come back from this order, so it cannot go back to Processing", {
    kind: "conflict",
  });
}

/**
 * Moves an order freely among the three states of its journey, or cancels it for good.
 * Cancelling this way restocks only an order that has not shipped.
 */
export function setOrderStatus(id: string, status: PlacedStatus, actorId: ActorId): void {
  if (status === "cancelled") return cancelOrder(id, { actorId });

  transaction(() => {
    const order = placedOrderRow(id);
    if (order.status === status) return;
    if (order.status === "cancelled") {
      throw new Refusal("A cancelled order cannot be changed", { kind: "conflict" });
    }
    if (status === "processing") requireNothingCameBack(order);
    else if (order.status === "processing") checkLeaving(order, status, actorId);

    const { lastTap, wasDelivered } = order;
    const undone = lastTap?.status === status && now() - lastTap.at < TIME_TO_UNDO ? lastTap : null;
    const journey = undone ? journeyOf(undone) : journeyTo(order, status);
    const remembered = undone && mayForgetDelivery(actorId) ? undone : order;
    const changes = {
      ...journey,
      toldShipped: journey.toldShipped || status === "shipped",
      wasDelivered: remembered.wasDelivered || status === "delivered",
      lastTap: undone ? null : { ...journeyOf(order), wasDelivered, at: now() },
    };
    updateOrder(id, changes, `Marked as ${status}`, actorId);

    const news = { kind: "order-shipped", orderId: id } as const;
    if (status === "shipped" && !journey.toldShipped) queueMail(order.email, news);
    if (status === "processing") {
      discardUnsent(news);
      resumeDeadline(id);
      auditOrder(order, `put back from ${order.status} to processing`, actorId);
    }
  });
}

function setSent({ id }: OrderRow, parcel: number, sentAt: number | null): void {
  db.update(orderLines)
    .set({ sentAt })
    .where(and(eq(orderLines.orderId, id), eq(orderLines.parcel, parcel)))
    .run();
  recalculate(id);
}

/** A replacement has a journey of its own, which leaves the order's status alone. */
export function shipReplacement(order: OrderRow, parcel: number, actorId: ActorId): void {
  checkLeaving(order, "shipped", actorId);
  setSent(order, parcel, now());
  recordNews(order.id, "The replacement was sent.", actorId);
  queueMail(order.email, { kind: "replacement-shipped", orderId: order.id });
}

export function unshipReplacement(id: string, actorId: ActorId): void {
  transaction(() => {
    const order = placedOrderRow(id);
    const lines = orderLineRows(id);
    const parcel = replacementToUnship({ ...order, lines });
    if (!parcel) throw new Refusal("No replacement can be put back", { kind: "conflict" });

    setSent(order, parcel, null);
    recordNews(id, "The replacement has not been sent after all.", actorId);
    discardUnsent({ kind: "replacement-shipped", orderId: id });
  });
}

export function setTracking(
  id: string,
  { courier = "", trackingNumber = "" }: { courier?: string; trackingNumber?: string },
  actorId: ActorId,
): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.courier === courier && order.trackingNumber === trackingNumber) return;

    const tracking = `${courier} ${trackingNumber}`.trim();
    const message = tracking ? `Tracking set to ${tracking}` : "Tracking removed";
    updateOrder(id, { courier, trackingNumber }, message, actorId);
  });
}
