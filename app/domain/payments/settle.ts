import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import { updater } from "~/db/statements";
import { NO_ACTOR } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { PAYMENT_PROBLEMS, type Charge, type PaymentProblem } from "~/lib/payments/payment";
import { recordFor } from "../customers/filing";
import { placeOrder, whyNotPlaceable } from "../orders/placing/place";
import { replacementOrSelf } from "../orders/placing/repeats";
import {
  orderRow,
  ordersNumbered,
  recordEvent,
  updateOrder,
  type OrderRow,
} from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { queueMail, queueOwnerMail } from "../outbox";
import { checkRefundsLater } from "../refunds/records";
import { releaseHold } from "../stock/holds";
import { findPayment, isSettled, isShopsReference, stopRechecking, type Payment } from "./attempts";

const updatePayment = updater(payments, payments.id);

/**
 * Accounts for a successful charge, once, however many times and by whatever road it is reported.
 * Its money either pays for the order or is put before the owner.
 */
export function settlePayment(charge: Charge): Payment {
  return transaction(() => {
    stopRechecking(charge.reference);
    const attempt = findPayment(charge.reference) ?? recordUnknown(charge);
    if (isSettled(attempt)) return attempt;

    const order =
      attempt.orderId === null ? undefined : orderRow(replacementOrSelf(attempt.orderId));
    const missing = isShopsReference(charge.reference) ? "order-lost" : "unmatched";
    const problem =
      problemWithCharge(charge, attempt) ?? (order ? problemWithOrder(order) : missing);
    const payment = recordReceipt({ ...attempt, orderId: order?.id ?? null }, charge, problem);

    // Paystack's list of refunds says how much of it is left.
    if (charge.isReversed) checkRefundsLater(payment.id, 0);
    if (problem) reportProblem(payment, problem, order);
    else if (order) creditOrder(order, payment);
    return payment;
  });
}

/** A restored shop may have the order and not the attempt, whose reference begins with its number. */
function orderOwing({ reference, requestedAmount }: Charge): string | undefined {
  const [order] = isShopsReference(reference) ? ordersNumbered(reference.slice(0, 6)) : [];
  return order && order.owing === requestedAmount ? order.id : undefined;
}

function recordUnknown(charge: Charge): Payment {
  const { reference, requestedAmount: amount } = charge;
  const orderId = orderOwing(charge);
  const payer = orderId ? null : charge.payer;
  return db
    .insert(payments)
    .values({ method: "paystack", reference, status: "pending", amount, orderId, payer })
    .returning()
    .get();
}

function problemWithCharge(charge: Charge, attempt: Payment): PaymentProblem | undefined {
  if (!charge.matchesKey) return "wrong-mode";
  if (charge.currency !== "NGN") return "wrong-currency";
  if (charge.requestedAmount !== attempt.amount || charge.amount < attempt.amount)
    return "wrong-amount";
  return charge.isReversed && attempt.orderId ? "reversed" : undefined;
}

function problemWithOrder(order: OrderRow): PaymentProblem | undefined {
  if (order.status === "cancelled") return "order-cancelled";
  if (order.status === "checkout") return whyNotPlaceable(order);
  return order.owing === 0 ? "already-paid" : undefined;
}

function recordReceipt(
  attempt: Payment,
  charge: Charge,
  problem: PaymentProblem | undefined,
): Payment {
  // Another currency, or the other mode's money, is no kobo in this shop's books.
  const isNaira = problem !== "wrong-currency" && problem !== "wrong-mode";
  // What a buyer pays above the requested amount is Paystack's fee, passed on to them.
  const received = Math.min(charge.amount, charge.requestedAmount);
  const fee = Math.max(0, charge.fee - (charge.amount - received));

  const receipt = {
    orderId: attempt.orderId,
    confirmingAt: null,
    status: problem ? "unusable" : "paid",
    problem: problem ?? null,
    received: isNaira ? received : 0,
    fee: isNaira ? fee : 0,
    transactionId: charge.transactionId,
    receivedAt: Math.min(charge.paidAt, now()),
  } as const;
  updatePayment(attempt.id, receipt);
  return { ...attempt, ...receipt };
}

function creditOrder(order: OrderRow, payment: Payment): void {
  const how = payment.account ? ", by instant transfer" : "";
  recordEvent(order.id, `${formatNaira(payment.received)} paid through Paystack${how}`);
  if (order.status === "checkout") return placeOrder(order);

  recalculate(order.id);
  queueMail(order.email, { kind: "payment-received", paymentId: payment.id });
}

function reportProblem(
  payment: Payment,
  problem: PaymentProblem,
  order: OrderRow | undefined,
): void {
  queueOwnerMail({ kind: "payment-problem-alert", paymentId: payment.id });
  if (!order) return;

  recalculate(order.id);
  queueMail(order.email, { kind: "payment-unusable", paymentId: payment.id });
  recordEvent(
    order.id,
    `Payment ${payment.reference} cannot be used. ${PAYMENT_PROBLEMS[problem]}.`,
  );

  // It joins the buyer's orders as a cancelled one, where both sides can follow the refund.
  if (problem === "stock-gone" || problem === "discount-used") {
    releaseHold(order.id);
    const ending = {
      status: "cancelled",
      placedAt: now(),
      cancelledAt: now(),
      customerId: recordFor(order),
    } as const;
    updateOrder(
      order.id,
      ending,
      "Cancelled, because it could not be supplied as paid for",
      NO_ACTOR,
    );
  }
}
