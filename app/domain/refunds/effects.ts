import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderRefunds, refunds } from "~/db/schema";
import { unitsKept } from "~/lib/orders/credits";
import type { RefundStatus } from "~/lib/payments/refunds";
import { issueCredit, unitsToRestock } from "../orders/credits";
import { describeUnits, restock } from "../orders/lines";
import { orderLineRows, orderRow, recordNews, type OrderRow } from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { queueMail } from "../outbox";
import { paymentRow, type Refund } from "./records";

// What a refund does to its order as it moves from one status to another.

const counts = (status: RefundStatus) => status !== "requested" && status !== "failed";

/** The only way in which a refund's status changes. */
export function setRefundStatus(
  refund: Refund,
  changes: Pick<Refund, "status"> & Partial<Pick<Refund, "paystackId">>,
): void {
  db.update(refunds).set(changes).where(eq(refunds.id, refund.id)).run();
  const { orderId } = paymentRow(refund.paymentId);
  if (orderId === null) return;

  const isAccepted = counts(changes.status) && !counts(refund.status);
  if (isAccepted) accountForRefund(orderId, refund);
  else recalculate(orderId);
  if (isAccepted && refund.paystackId === null) {
    queueMail(orderRow(orderId).email, { kind: "refund-sent", refundId: refund.id });
  }
}

/**
 * Money is on its way back, and the order has yet to be recalculated. Whatever was not due lowers
 * what the order is worth, for good: if the refund fails later, the money is due again.
 */
export function accountForRefund(orderId: string, refund: Refund): void {
  const before = orderRow(orderId);
  takeOffWhatWasAsked(before, refund);
  recalculate(orderId);

  // Before an order is paid for and sent, money that goes back is simply owed again.
  const isUnsettled = before.owing > 0 || before.moneyState === "delivery-to-settle";
  const extra = orderRow(orderId).owing - before.owing;
  if (extra <= 0 || (isUnsettled && before.shippedAt === null)) return;
  issueCredit(orderId, { lines: [], extra, reason: refund.reason }, refund.actorId);
}

function takeOffWhatWasAsked(order: OrderRow, { orderRefundId, actorId }: Refund): void {
  if (orderRefundId === null) return;
  const isThis = eq(orderRefunds.id, orderRefundId);
  const credit = db.select().from(orderRefunds).where(isThis).get()?.credit;
  if (!credit) return;
  db.update(orderRefunds).set({ credit: null }).where(isThis).run();

  // A request that was given up for lost can turn up after its units have gone another way.
  const asked = orderLineRows(order.id).flatMap((line) => {
    const one = credit.lines.find(({ id }) => id === line.id);
    return one ? [{ ...one, line, units: Math.min(one.units, unitsKept(line)) }] : [];
  });
  const lines = asked.filter(({ units }) => units > 0);

  // A cancelled order is worth nothing already, and its invoice says so.
  if (order.status === "cancelled") {
    for (const { line, units } of lines.filter((one) => one.restock)) {
      restock(line, Math.min(units, unitsToRestock(line)), { reason: "return", actorId });
    }
    return;
  }
  if (lines.length === 0 && credit.extra <= 0) return;

  issueCredit(order.id, { ...credit, lines }, actorId);
  const items = lines.map(({ line, units }) => describeUnits(line, units)).join(", ");
  if (items) recordNews(order.id, `Refunded ${items}.`, actorId);
}
