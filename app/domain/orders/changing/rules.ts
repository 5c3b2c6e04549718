import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira, type Kobo } from "~/lib/money";
import { unitsKept } from "~/lib/orders/credits";
import { hasEverLeft } from "~/lib/orders/packing";
import { can } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import { queueMail } from "../../outbox";
import { sha256 } from "../../random";
import { creditRowsOf } from "../credits";
import { auditOrder, orderLineRows, orderRow, recordNews, type OrderRow } from "../records";

// What a change and a return have in common.

/** A form carries this, so that it is not applied to an order that has changed since it opened. */
export function editMark(orderId: string): string {
  const { total, worth, address, email, revision } = orderRow(orderId);
  const units = orderLineRows(orderId).map((line) => [line.id, unitsKept(line)]);
  const notes = creditRowsOf(orderId).length;
  return sha256(JSON.stringify([total, worth, address, email, revision, units, notes])).slice(
    0,
    16,
  );
}

export function requireUnchanged(orderId: string, mark: string): void {
  if (mark === editMark(orderId)) return;
  throw new Refusal("This order has changed since you opened this page. Please check it first.", {
    kind: "conflict",
  });
}

/**
 * Lowering an order that is paid gives money away, and one that has left forgives a debt.
 * `givenAway` is a larger discount or a smaller fee, which added items must not hide.
 */
export function requireMayLower(before: OrderRow, actor: User, givenAway: Kobo = 0): void {
  const isCommitted = before.paid > 0 || hasEverLeft(before) || before.wasDelivered;
  const drop = Math.max(givenAway, before.worth - orderRow(before.id).worth);
  if (!isCommitted || drop <= 0 || can(actor, "lower-orders")) return;
  throw new Refusal(
    `This takes ${formatNaira(drop)} off an order that has been paid for, or marked as sent. Ask an admin to do it, or to allow you under Users.`,
  );
}

export const nextRevision = ({ revision }: OrderRow) => ({
  revision: revision + 1,
  revisedAt: now(),
});

/** Puts it in the order's history, on the customer's pages, in their mail and in the audit log. */
export function announce(before: OrderRow, what: string[], actorId: ActorId): string {
  const order = orderRow(before.id);
  const total = `The total is now ${formatNaira(order.worth)}, and was ${formatNaira(before.worth)}`;
  const news = `${[...what, ...(order.worth === before.worth ? [] : [total])].join(". ")}.`;
  recordNews(order.id, news, actorId);
  auditOrder(order, news, actorId);
  queueMail(order.email, { kind: "order-changed", orderId: order.id, news });
  return news;
}
