import { transaction } from "~/db/connection";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { startDeadline } from "../orders/placing/deadline";
import { placedOrderRow, recordMoneyEvent, updateOrder } from "../orders/records";
import { queueMail, queueOwnerMail } from "../outbox";
import { accountFor } from "./methods";

/** "I have paid". It pays nothing: it stops the deadline, and asks the owner to look. */
export function claimTransfer(orderId: string, sender?: string): void {
  transaction(() => {
    const order = placedOrderRow(orderId);
    if (order.claimedAt !== null) return;
    if (order.owing === 0 || !accountFor(order)) {
      throw new Refusal(
        "This order is not waiting for a transfer. If you have sent one, please contact us.",
        { kind: "conflict" },
      );
    }
    const claim = { claimedAt: now(), claimedBy: sender ?? null, claimedAmount: order.owing };
    updateOrder(orderId, claim, "The buyer says that they have made a transfer", NO_ACTOR);
    queueOwnerMail({ kind: "transfer-claim-alert", orderId });
  });
}

/** The money is not in the bank. The buyer is told, and has the whole time to pay again. */
export function rejectClaim(orderId: string, actorId: ActorId): void {
  transaction(() => {
    const order = placedOrderRow(orderId);
    if (order.claimedAt === null) return;

    updateOrder(orderId, { claimedAt: null, claimedBy: null }, "Claim closed", actorId);
    recordMoneyEvent(order, "The claimed transfer was not found", actorId);
    if (order.payBy !== null) startDeadline(orderId);
    queueMail(order.email, { kind: "transfer-not-found", orderId });
  });
}
