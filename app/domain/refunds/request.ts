import { db, transaction } from "~/db/connection";
import { orderRefunds, refunds } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { MINUTE } from "~/lib/clock";
import { formatNaira, sum, type Kobo } from "~/lib/money";
import { unitsKept, valueKept } from "~/lib/orders/credits";
import type { RefundChoices, RefundWay } from "~/lib/payments/refunds";
import { existing, Refusal } from "~/lib/refusal";
import { moveStoreCredit } from "../customers/store-credit";
import {
  earlierRefundToCount,
  refundInDoubt,
  requireNoRefundInDoubt,
  unitsToRestock,
  valueLines,
} from "../orders/credits";
import { orderLineRows, orderRow, type OrderRow } from "../orders/records";
import { overpaidOn } from "../orders/standing/work-out";
import { paymentsOfOrder, type Payment } from "../payments/attempts";
import { dismissFailedRefunds } from "../payments/problems";
import { readableCode } from "../random";
import { setRefundStatus } from "./effects";
import {
  auditPayment,
  checkRefundsLater,
  leftToRefund,
  paymentRow,
  refundRow,
  refundsOf,
  type Refund,
} from "./records";

/** A refund of an order is spread over its payments. One of a payment draws on that one alone. */
export type RefundScope = { orderId: string } | { paymentId: number };

interface Part {
  lines?: { id: number; units: number }[];
  /** On top of the lines: the delivery fee, or a gesture. */
  extra?: Kobo;
}

export type RefundRequest = RefundScope & {
  /** "due" is what the order owes back. Without a part, everything that is left goes back. */
  part?: Part | "due";
  restock?: boolean;
  reason?: string;
  /** How many refunds there were when the form opened. A form sent twice refunds once. */
  refundsSeen?: number;
  /** What the form said was due, or left. */
  amountSeen?: Kobo;
  actorId: ActorId;
};

/** Money that paid for nothing goes back first, then what came last. */
export function paymentsIn(scope: RefundScope): Payment[] {
  if ("paymentId" in scope) return [paymentRow(scope.paymentId)];
  return paymentsOfOrder(scope.orderId)
    .filter((payment) => payment.received > 0 && payment.resolvedAt === null)
    .sort((a, b) => Number(isUsable(a)) - Number(isUsable(b)) || b.id - a.id);
}

const isUsable = (payment: Payment) => payment.status === "paid";
const leftIn = (sources: Payment[]) => sum(sources.map(leftToRefund));

/** The order that these payments paid for. Money that could not be used bought nothing. */
function orderPaidBy(sources: Payment[]): OrderRow | undefined {
  const orderId = sources.find(isUsable)?.orderId;
  return orderId ? orderRow(orderId) : undefined;
}

const excessOn = (order: OrderRow | undefined) => (order ? overpaidOn(order) : 0);

function dueFrom(sources: Payment[]): Kobo {
  const usable = sources.filter(isUsable);
  const unused = leftIn(sources) - leftIn(usable);
  return unused + Math.min(leftIn(usable), excessOn(orderPaidBy(sources)));
}

/** Each way draws first on the money that came by it. Store credit goes back only as credit. */
function sourcesFor(scope: RefundScope, way: RefundWay): Payment[] {
  const all = paymentsIn(scope);
  const byCard = all.filter(({ method }) => method === "paystack");
  const fromCredit = all.filter(({ method }) => method === "store-credit");
  const others = all.filter((payment) => ![...byCard, ...fromCredit].includes(payment));
  if (way === "paystack") return byCard;
  if (way === "hand") return [...others, ...byCard];
  return all.every(hasCustomer) ? [...fromCredit, ...others, ...byCard] : [];
}

const hasCustomer = ({ orderId }: Payment) =>
  orderId !== null && orderRow(orderId).customerId !== null;

/** The ways that can take some of what is due, or of what is left if none is. The usual one first. */
function refundWays(scope: RefundScope): RefundWay[] {
  const isAnyDue = dueFrom(paymentsIn(scope)) > 0;
  return (["paystack", "hand", "credit"] as const).filter((way) => {
    const sources = sourcesFor(scope, way);
    return (isAnyDue ? dueFrom(sources) : leftIn(sources)) > 0;
  });
}

/** Whether refunding all of these leaves the order with none of its money. */
const isAllItsMoney = (order: OrderRow, sources: Payment[]) =>
  leftIn(sources.filter(isUsable)) >= order.kept;

/** What a refund form can offer. */
export function refundChoices(scope: RefundScope, asked?: RefundWay): RefundChoices {
  const all = paymentsIn(scope);
  const ways = refundWays(scope);
  const way = ways.find((one) => one === asked) ?? ways[0] ?? "hand";
  const sources = sourcesFor(scope, way);
  const order = orderPaidBy(all);
  const rows = order ? orderLineRows(order.id) : [];

  return {
    way,
    otherWays: ways.filter((other) => other !== way),
    left: leftIn(all),
    leftHere: leftIn(sources),
    due: dueFrom(all),
    dueHere: dueFrom(sources),
    dueFirst: dueFrom(all) > 0 && order !== undefined && order.status !== "cancelled",
    refundsSeen: all.flatMap(({ id }) => refundsOf(id)).length,
    lines: rows.filter((line) => unitsKept(line) > 0).map(({ cost, ...line }) => line),
    canRestock: rows.some((line) => unitsKept(line) > 0 && unitsToRestock(line) > 0),
    takesItems: order !== undefined && isAllItsMoney(order, all),
    toCount: order ? earlierRefundToCount(order) : 0,
    whyNotMore: order && whyNoRefund(order),
  };
}

/** A refund would lower what is owing, so the rest of the total would then pass for all of it. */
function whyNoRefund({ moneyState }: OrderRow): string | undefined {
  if (moneyState === "delivery-to-settle") {
    return "Delivery is still to settle. Add the address or agree a fee first, or cancel the order.";
  }
  return moneyState === "part-paid"
    ? "This order is not paid in full. To give its money back, cancel it first."
    : undefined;
}

interface Plan {
  /** What is to go back in all. Whatever these sources cannot send stays due. */
  amount: Kobo;
  lines: { id: number; units: number }[];
  /** What those lines are worth. */
  goods: Kobo;
}

function planAll(all: Payment[]): Plan {
  const order = orderPaidBy(all);
  const rows = order && isAllItsMoney(order, all) ? orderLineRows(order.id) : [];
  const lines = rows.map((line) => ({ id: line.id, units: unitsKept(line) }));
  return { amount: leftIn(all), lines, goods: sum(rows.map(valueKept)) };
}

function planPart(all: Payment[], { lines = [], extra = 0 }: Part): Plan {
  const order = orderPaidBy(all);
  const asksForItems = lines.some(({ units }) => units > 0);
  const parts = asksForItems ? valueLines(existing(order, "Item").id, lines) : [];
  const overpaid = order?.status === "cancelled" ? 0 : excessOn(order);
  if (asksForItems && overpaid > 0) {
    throw new Refusal(`${formatNaira(overpaid)} is already due back. Refund that first.`);
  }

  const goods = sum(parts.map(({ amount }) => amount));
  const most = order && asksForItems ? order.kept : leftIn(all);
  if (goods + extra === 0) throw new Refusal("Choose items or enter an amount to refund");
  if (goods + extra > most) throw new Refusal(`Only ${formatNaira(most)} is left to refund`);
  return { amount: goods + extra, lines: parts.map(({ id, units }) => ({ id, units })), goods };
}

function requireNoDoubt(all: Payment[], refundsSeen: number | undefined): void {
  const earlier = all.flatMap(({ id }) => refundsOf(id));
  const stop = (message: string) => new Refusal(message, { kind: "conflict" });
  if (all.some(({ resolvedAt }) => resolvedAt !== null)) {
    throw stop("This payment has been marked as resolved");
  }
  if (refundsSeen !== undefined && refundsSeen !== earlier.length) {
    throw stop("A refund has just been made on this payment. Check it before you send another.");
  }
  if (earlier.some((refund) => refund.status === "requested")) throw refundInDoubt();
  const order = orderPaidBy(all);
  if (order) requireNoRefundInDoubt(order.id);
  if (leftIn(all) === 0) throw stop("Nothing is left to refund");
}

/** Takes from each payment in turn. Money that is due takes no more than is due from any. */
function spread(amount: Kobo, sources: Payment[], onlyDue: boolean) {
  let left = amount;
  let overpaid = excessOn(orderPaidBy(sources));
  return sources.flatMap((payment) => {
    const most = onlyDue && isUsable(payment) ? overpaid : Infinity;
    const taken = Math.min(left, most, leftToRefund(payment));
    left -= taken;
    if (isUsable(payment)) overpaid -= taken;
    return taken > 0 ? [{ payment, amount: taken }] : [];
  });
}

/** Stores what the refund takes off the order, which happens once any of its money is accepted. */
function recordOrderRefund(all: Payment[], plan: Plan, { restock = false, reason = "" }) {
  const order = orderPaidBy(all);
  if (!order) return null;

  const unused = leftIn(all.filter((payment) => !isUsable(payment)));
  const lowering = Math.max(0, plan.amount - unused - excessOn(order));
  const lines = plan.lines.filter(({ units }) => units > 0).map((line) => ({ ...line, restock }));
  const changesOrder = lines.length > 0 || lowering > 0;
  const credit = changesOrder ? { lines, extra: lowering - plan.goods, reason } : null;
  return db.insert(orderRefunds).values({ orderId: order.id, credit }).returning().get().id;
}

const WORDS: Record<RefundWay, { done: string; cannot: string }> = {
  paystack: {
    done: "asked for",
    cannot: "Paystack cannot send back money that did not come through it",
  },
  hand: {
    done: "made by hand",
    cannot: "What was paid from store credit goes back as store credit",
  },
  credit: {
    done: "kept as store credit",
    cannot: "Store credit needs a customer, and this money is not from a known one",
  },
};

/** Records the intent, and the jobs that will look for it, before Paystack hears of it. */
export function requestRefund(request: RefundRequest, way: RefundWay = "paystack"): Refund[] {
  return transaction(() => {
    const { part, reason, actorId } = request;
    requireNoDoubt(paymentsIn(request), request.refundsSeen);

    // A part of an order is a part of what paid for it.
    const isPartOfOrder = typeof part === "object" && "orderId" in request;
    const within = (some: Payment[]) => (isPartOfOrder ? some.filter(isUsable) : some);
    const all = within(paymentsIn(request));
    const order = orderPaidBy(all);
    const objection = part !== "due" && order && whyNoRefund(order);
    if (objection) throw new Refusal(objection);

    const due = { amount: dueFrom(all), lines: [], goods: 0 };
    const plan = part === "due" ? due : part ? planPart(all, part) : planAll(all);
    if (plan.amount === 0) throw new Refusal("No refund is due", { kind: "conflict" });
    if (plan.amount !== (request.amountSeen ?? plan.amount)) {
      const message = "The order has changed since this page opened, so nothing was refunded.";
      throw new Refusal(message, { kind: "conflict" });
    }
    const shares = spread(plan.amount, within(sourcesFor(request, way)), part === "due");
    if (shares.length === 0) throw new Refusal(WORDS[way].cannot);

    const orderRefundId = recordOrderRefund(all, plan, request);
    return shares.map(({ payment, amount }) => {
      dismissFailedRefunds(payment.id);
      const refund = db
        .insert(refunds)
        .values({
          paymentId: payment.id,
          orderRefundId,
          reference: `RF-${readableCode(14)}`,
          status: "requested",
          amount,
          reason,
          byHand: way !== "paystack",
          asCredit: way === "credit",
          actorId,
        })
        .returning()
        .get();
      const why = reason ? `: ${reason}` : "";
      auditPayment(payment, `Refund of ${formatNaira(amount)} ${WORDS[way].done}${why}`, actorId);
      if (way === "paystack") checkRefundsLater(payment.id, MINUTE);
      return refund;
    });
  });
}

function recordRefund(request: RefundRequest, way: "hand" | "credit"): Refund[] {
  return transaction(() =>
    requestRefund(request, way).map((refund) => {
      setRefundStatus(refund, { status: "processed" });
      if (way === "credit") keepAsCredit(refund);
      return refundRow(refund.id);
    }),
  );
}

/** Money that the owner has already sent back, by transfer or in cash. No money moves here. */
export const recordRefundByHand = (request: RefundRequest) => recordRefund(request, "hand");

export const recordRefundAsCredit = (request: RefundRequest) => recordRefund(request, "credit");

function keepAsCredit({ paymentId, amount, actorId }: Refund): void {
  const { id: orderId, customerId } = orderRow(paymentRow(paymentId).orderId ?? "");
  moveStoreCredit({ customerId, change: amount, reason: "refund", orderId, actorId });
}
