import { db, transaction } from "~/db/connection";
import { refundLines, refunds } from "~/db/schema";
import { MINUTE } from "~/lib/clock";
import { formatNaira, shareOut, sum, type Kobo } from "~/lib/money";
import { needsAddress } from "~/lib/orders/link";
import { refundFor, type RefundableLine } from "~/lib/payments/refunds";
import { existing, Refusal } from "~/lib/refusal";
import { orderRow } from "../orders/records";
import type { Payment } from "../payments/attempts";
import { dismissFailedRefunds } from "../payments/problems";
import { readableCode } from "../random";
import {
  checkRefundsLater,
  leftToRefund,
  linesPaidBy,
  paymentRow,
  auditPayment,
  refundsOf,
  type Refund,
} from "./records";

interface Part {
  lines?: { id: number; units: number }[];
  /** On top of the lines: the delivery fee, or a gesture. */
  extra?: Kobo;
}

export interface RefundRequest {
  paymentId: number;
  /** Without one, everything that is left goes back. */
  part?: Part;
  restock?: boolean;
  reason?: string;
  /** How many refunds the payment had when the form opened. A form sent twice refunds once. */
  refundsSeen?: number;
  actorId?: number;
}

interface Plan {
  amount: Kobo;
  lines: { orderLineId: number; quantity: number; amount: Kobo }[];
}

/** Records the intent, and the job that will look for it, before Paystack hears of it. */
export function requestRefund(request: RefundRequest, { byHand = false } = {}): Refund {
  return transaction(() => {
    const { paymentId, part, restock, reason, actorId } = request;
    const payment = paymentRow(paymentId);
    requireNoDoubt(payment, request.refundsSeen);
    requireNothingOwing(payment);
    if (!byHand && payment.method !== "paystack") {
      throw new Refusal("Paystack cannot send back money that did not come through it");
    }

    const left = leftToRefund(payment);
    if (left === 0) throw new Refusal("Nothing is left to refund", { kind: "conflict" });
    const paidFor = linesPaidBy(payment);
    const { amount, lines } = part ? planPart(paidFor, part) : planRest(paidFor, left);
    if (amount === 0) throw new Refusal("Choose items or enter an amount to refund");
    if (amount > left) throw new Refusal(`Only ${formatNaira(left)} is left to refund`);

    dismissFailedRefunds(paymentId);
    const reference = `RF-${readableCode(14)}`;
    const status = byHand ? "processed" : "requested";
    const refund = db
      .insert(refunds)
      .values({ paymentId, reference, status, amount, reason, restock, byHand, actorId })
      .returning()
      .get();
    for (const line of lines)
      db.insert(refundLines)
        .values({ ...line, refundId: refund.id })
        .run();

    const why = reason ? `: ${reason}` : "";
    const how = byHand ? "made by hand" : "asked for";
    auditPayment(payment, `Refund of ${formatNaira(amount)} ${how}${why}`, actorId);
    if (!byHand) checkRefundsLater(paymentId, MINUTE);
    return refund;
  });
}

/** A refund does not raise what is owing, so the rest of the total would then pass for all of it. */
function requireNothingOwing({ orderId, status }: Payment): void {
  if (orderId === null || status !== "paid") return;
  const order = orderRow(orderId);
  if (order.status === "cancelled") return;
  if (order.paid < order.total || (order.feePending && needsAddress(order))) {
    throw new Refusal("This order is not paid in full. To give its money back, cancel it first.");
  }
}

function requireNoDoubt(payment: Payment, refundsSeen: number | undefined): void {
  const earlier = refundsOf(payment.id);
  const stop = (message: string) => new Refusal(message, { kind: "conflict" });

  if (payment.resolvedAt !== null) throw stop("This payment has been marked as resolved");
  if (refundsSeen !== undefined && refundsSeen !== earlier.length) {
    throw stop("A refund has just been made on this payment. Check it before you send another.");
  }
  if (earlier.some((refund) => refund.status === "requested")) {
    throw stop("Paystack has not confirmed the last refund yet. Try again in a few minutes.");
  }
}

function planRest(lines: RefundableLine[], amount: Kobo): Plan {
  // Earlier refunds of a plain amount can leave less than the lines cost.
  const weights = lines.map((line) => line.amountLeft);
  const shares = shareOut(Math.min(amount, sum(weights)), weights);
  return {
    amount,
    lines: lines.map((line, index) => ({
      orderLineId: line.id,
      quantity: line.unitsLeft,
      amount: shares[index] ?? 0,
    })),
  };
}

function planPart(paidFor: RefundableLine[], { lines: asked = [], extra = 0 }: Part): Plan {
  const chosen = asked.filter(({ units }) => units > 0);
  const unitsByLine = new Map(chosen.map(({ id, units }) => [id, units]));

  const lines = [...unitsByLine].map(([id, units]) => {
    const line = existing(
      paidFor.find((one) => one.id === id),
      "Item",
    );
    if (units > line.unitsLeft) {
      throw new Refusal(`Only ${line.unitsLeft} × ${line.name} can still be refunded`);
    }
    return { orderLineId: id, quantity: units, amount: refundFor(line, units) };
  });
  return { amount: extra + sum(lines.map((line) => line.amount)), lines };
}
