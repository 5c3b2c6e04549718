import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { startDeadline } from "../orders/placing/deadline";
import { changeOrder, placedOrderRow } from "../orders/records";
import { queueMail, queueOwnerMail } from "../outbox";
import { orderBalance } from "./balance";
import { accountFor } from "./methods";
import { recordMoneyEvent } from "./record-event";

/** "I have paid". It pays nothing: it stops the deadline, and asks the owner to look. */
export function claimTransfer(orderId: string, sender?: string): void {
  transaction(() => {
    const order = placedOrderRow(orderId);
    if (order.claimedAt !== null) return;
    if (orderBalance(order).owing === 0 || !accountFor(order)) {
      throw new Refusal(
        "This order is not waiting for a transfer. If you have sent one, please contact us.",
        { kind: "conflict" },
      );
    }
    const claim = { claimedAt: now(), claimedBy: sender ?? null };
    changeOrder(orderId, claim, "The buyer says that they have made a transfer");
    queueOwnerMail({ kind: "transfer-claim-alert", orderId });
  });
}

/** The money is not in the bank. The buyer is told, and has the whole time to pay again. */
export function rejectClaim(orderId: string, actorId?: number): void {
  transaction(() => {
    const order = placedOrderRow(orderId);
    if (order.claimedAt === null) return;

    changeOrder(orderId, { claimedAt: null, claimedBy: null }, "Claim closed", actorId);
    recordMoneyEvent(order, "The claimed transfer was not found", actorId);
    if (order.payBy !== null) startDeadline(orderId);
    queueMail(order.email, { kind: "transfer-not-found", orderId });
  });
}
