import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { moveStoreCredit } from "../customers/store-credit";
import { startDeadline } from "../orders/placing/deadline";
import { orderRow, recordMoneyEvent } from "../orders/records";
import { paymentRow } from "../refunds/records";
import { freeBankCredit } from "./statement/records";
import { toPaymentRecord } from "./view";

/** Takes back a payment that was recorded by hand, by mistake, and frees its bank credit and reference. */
export function undoPayment(paymentId: number, actorId: ActorId): void {
  transaction(() => {
    const payment = paymentRow(paymentId);
    if (payment.orderId === null || !toPaymentRecord(payment).canUndo) {
      throw new Refusal("This payment cannot be undone", { kind: "conflict" });
    }

    db.update(payments)
      .set({ status: "failed", amount: payment.received, received: 0, bankReference: null })
      .where(eq(payments.id, paymentId))
      .run();
    freeBankCredit(paymentId, payment.orderId);
    const order = orderRow(payment.orderId);
    if (payment.method === "store-credit") {
      const { customerId, id: orderId } = order;
      moveStoreCredit({ customerId, change: payment.received, reason: "undone", orderId, actorId });
    }
    const news = `Payment of ${formatNaira(payment.received)} undone: it was recorded by mistake`;
    recordMoneyEvent(order, news, actorId);
    if (order.payBy !== null) startDeadline(order.id);
  });
}
