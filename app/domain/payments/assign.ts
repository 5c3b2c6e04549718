import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { ordersNumbered, recordMoneyEvent } from "../orders/records";
import { queueMail } from "../outbox";
import { paymentRow } from "../refunds/records";
import { toPaymentRecord } from "./view";

/** Pays an order with money that came for none, such as one that was entered again after a restore. */
export function assignPayment(paymentId: number, orderNumber: string, actorId: number): string {
  return transaction(() => {
    const field = "orderNumber";
    const payment = paymentRow(paymentId);
    const [order] = ordersNumbered(orderNumber);
    if (!order || order.status === "checkout") {
      throw new Refusal(`There is no order #${orderNumber}`, { field });
    }
    if (payment.orderId === order.id && payment.status === "paid") return order.id;
    if (!toPaymentRecord(payment).canAssign) {
      throw new Refusal("This payment has been dealt with since this page opened", {
        kind: "conflict",
      });
    }
    if (order.owing === 0) {
      throw new Refusal(`Nothing is owing on order #${order.number}`, { field });
    }

    db.update(payments)
      .set({ orderId: order.id, status: "paid", problem: null, payer: null })
      .where(eq(payments.id, paymentId))
      .run();
    const news = `${formatNaira(payment.received)} paid through Paystack as ${payment.reference} was put towards it`;
    recordMoneyEvent(order, news, actorId);
    queueMail(order.email, { kind: "payment-received", paymentId });
    return order.id;
  });
}
