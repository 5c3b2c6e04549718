import { max, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { creditLines, credits } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import { formatNaira, sum, type Kobo } from "~/lib/money";
import { unitsKept, valueOfUnits, type CreditNote, type CreditRequest } from "~/lib/orders/credits";
import { hasBeenSent } from "~/lib/orders/packing";
import { existing, Refusal } from "~/lib/refusal";
import { describeUnits, restock, updateLine } from "./lines";
import {
  orderLineRows,
  orderRow,
  placedOrderRow,
  recordMoneyEvent,
  type OrderLineRow,
  type OrderRow,
} from "./records";
import { recalculate } from "./standing/recalculate";

export type CreditRow = typeof credits.$inferSelect;

export const creditRowsOf = rowsBy(credits, credits.orderId);
export const creditLineRows = rowsBy(creditLines, creditLines.creditId);

/** Units that are not back in stock, other than those that came back unfit to sell. */
export function unitsToRestock(line: OrderLineRow): number {
  if (line.isOneOff) return 0;
  const { unfit } = db.get<{ unfit: number }>(sql`
    SELECT total(quantity) AS unfit FROM credit_lines JOIN credits ON credits.id = credit_id
    WHERE order_line_id = ${line.id} AND is_return AND NOT restocked AND voided_at IS NULL`);
  // A checkout that was cancelled as its payment came never took any.
  const wasSold = db.get(sql`SELECT 1 FROM stock_movements WHERE order_id = ${line.orderId}`);
  return wasSold ? line.quantity - line.restocked - unfit : 0;
}

const creditsInForce = (orderId: string) =>
  creditRowsOf(orderId).filter(({ voidedAt }) => voidedAt === null);

function nextCreditNumber(): number {
  const last = db
    .select({ number: max(credits.number) })
    .from(credits)
    .get();
  return (last?.number ?? 0) + 1;
}

/** The lines asked for, each once, with what their units are worth. */
export function valueLines<Asked extends { id: number; units: number }>(
  orderId: string,
  asked: Asked[],
) {
  const rows = orderLineRows(orderId);
  const chosen = new Map(asked.filter(({ units }) => units > 0).map((one) => [one.id, one]));
  return [...chosen.values()].map((one) => {
    const line = existing(
      rows.find(({ id }) => id === one.id),
      "Item",
    );
    if (one.units > unitsKept(line)) {
      throw new Refusal(`Only ${describeUnits(line, unitsKept(line))} can still be refunded`);
    }
    return { ...one, line, amount: valueOfUnits(line, one.units) };
  });
}

/**
 * Takes units, an amount or both off an order. What was paid for them becomes a refund due.
 * A note never takes off more than the order is still worth.
 */
export function issueCredit(
  orderId: string,
  request: CreditRequest & { isReturn?: boolean },
  actorId: ActorId,
): CreditRow {
  const order = orderRow(orderId);
  const parts = valueLines(orderId, request.lines);
  const goods = sum(parts.map((part) => part.amount));
  const amount = Math.max(0, Math.min(goods + request.extra, order.worth));
  const { reason, isReturn } = request;
  const credit = db
    .insert(credits)
    .values({
      orderId,
      number: nextCreditNumber(),
      amount,
      extra: amount - goods,
      reason,
      isReturn,
      actorId,
    })
    .returning()
    .get();

  for (const { line, units, amount, restock: asked } of parts) {
    const restocked = asked && !line.isOneOff;
    db.insert(creditLines)
      .values({ creditId: credit.id, orderLineId: line.id, quantity: units, amount, restocked })
      .run();
    const isSent = hasBeenSent(order, line);
    const counted = isSent ? "returned" : "cancelled";
    updateLine(line.id, { [counted]: line[counted] + units, credited: line.credited + amount });
    if (restocked) restock(line, units, { reason: isSent ? "return" : "taken-off", actorId });
  }
  recalculate(orderId);
  return credit;
}

/** The last return can be taken back until money has gone back for it, or its replacement has left. */
export function canUndoCredit(credit: CreditRow): boolean {
  if (!credit.isReturn || credit.id !== creditsInForce(credit.orderId).at(-1)?.id) return false;
  const isActedOn = db.get(sql`
    SELECT 1 FROM payments CROSS JOIN refunds ON payment_id = payments.id
    WHERE order_id = ${credit.orderId} AND +refunds.status <> 'failed'
      AND refunds.created_at >= ${credit.createdAt}
    UNION ALL SELECT 1 FROM order_lines
    WHERE order_id = ${credit.orderId} AND credit_id = ${credit.id}
      AND (sent_at IS NOT NULL OR cancelled > 0)`);
  return !isActedOn && orderRow(credit.orderId).status !== "cancelled";
}

export function creditNotesOf(orderId: string): CreditNote[] {
  return creditRowsOf(orderId).map((credit) => {
    const { orderId, actorId, isReturn, replacementFee, ...note } = credit;
    return { ...note, canUndo: canUndoCredit(credit), lines: creditLineRows(credit.id) };
  });
}

/** How much of what is due back a plain refund, such as one on Paystack's dashboard, could cover. */
export function earlierRefundToCount({ id, status, paid, kept, worth }: OrderRow): Kobo {
  const forNoItem = sum(creditsInForce(id).map(({ extra }) => extra));
  return status === "cancelled" ? 0 : Math.max(0, Math.min(forNoItem, paid - kept, kept - worth));
}

/** The owner refunded first and recorded the goods afterwards, so it must not go back twice. */
export function countEarlierRefund(orderId: string, actorId: number): Kobo {
  return transaction(() => {
    const order = placedOrderRow(orderId);
    requireNoRefundInDoubt(orderId);
    const counted = earlierRefundToCount(order);
    if (counted === 0)
      throw new Refusal("No earlier refund is left to count", { kind: "conflict" });

    // The credit notes can add up to more than the total, which took the order's worth only to 0.
    const credited = sum(creditsInForce(orderId).map(({ amount }) => amount));
    const beyond = Math.max(0, credited - order.total);
    const amount = -(counted + beyond);
    const reason = "Corrects an earlier note, whose refund was for items taken off later";
    db.insert(credits)
      .values({ orderId, number: nextCreditNumber(), amount, extra: amount, reason, actorId })
      .run();
    const news = `${formatNaira(counted)} refunded earlier was counted towards the refund due`;
    recordMoneyEvent(order, news, actorId);
    return counted;
  });
}

export function hasRefundInDoubt(orderId: string): boolean {
  const inDoubt = db.get(sql`SELECT 1 FROM payments CROSS JOIN refunds ON payment_id = payments.id
    WHERE order_id = ${orderId} AND +payments.status = 'paid' AND +refunds.status = 'requested'`);
  return inDoubt !== undefined;
}

/** Until Paystack answers, no one knows what the order is worth. */
export function requireNoRefundInDoubt(orderId: string): void {
  if (hasRefundInDoubt(orderId)) throw refundInDoubt();
}

export const refundInDoubt = () =>
  new Refusal("Paystack has not confirmed the last refund yet. Try again in a few minutes.", {
    kind: "conflict",
  });
