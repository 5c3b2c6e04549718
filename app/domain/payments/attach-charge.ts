import { and, eq, isNull, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import { SECOND } from "~/lib/clock";
import type { Charge } from "~/lib/payments/payment";
import { Refusal } from "~/lib/refusal";
import { orderRow, type OrderRow } from "../orders/records";
import { findPayment, refundedFromPayment, type Payment } from "./attempts";
import { settlePayment } from "./settle";

/** One message for every reason, so that trying references tells nothing about them. */
export const notThisCheckouts = () =>
  new Refusal("That payment is not for this checkout", { kind: "conflict" });

function isFor(order: OrderRow, charge: Charge): boolean {
  const { owing } = order;
  return (
    charge.matchesKey &&
    !charge.isReversed &&
    charge.currency === "NGN" &&
    charge.email === order.email &&
    charge.requestedAmount === owing &&
    charge.amount >= owing &&
    // Paystack gives the time to the second.
    charge.paidAt >= order.createdAt - (order.createdAt % SECOND)
  );
}

/** Its webhook may have come first. Money that has been sent back or dealt with is spent. */
function reopenUnmatched(reference: string, orderId: string): void {
  const isUnspent = and(
    isNull(payments.orderId),
    isNull(payments.resolvedAt),
    sql`${refundedFromPayment} = 0`,
  );
  const { changes } = db
    .update(payments)
    .set({ orderId, status: "pending", problem: null, payer: null })
    .where(and(eq(payments.reference, reference), isUnspent))
    .run();
  if (changes === 0) throw notThisCheckouts();
}

/** Pays for an order with a charge whose reference the buyer's own pop-up made. */
export function attachCharge(orderId: string, charge: Charge): Payment {
  return transaction(() => {
    const { reference, requestedAmount: amount } = charge;
    const known = findPayment(reference);
    if (known?.orderId === orderId) return settlePayment(charge);
    if (!isFor(orderRow(orderId), charge)) throw notThisCheckouts();

    if (known) reopenUnmatched(reference, orderId);
    else
      db.insert(payments)
        .values({ orderId, method: "paystack", reference, status: "pending", amount })
        .run();
    return settlePayment(charge);
  });
}
