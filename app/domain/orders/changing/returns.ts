import { eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { credits } from "~/db/schema";
import { covers, priceOf } from "~/lib/buying/promotions";
import { now } from "~/lib/clock";
import { formatNaira, fractionOf, shareOut, sum, type Kobo } from "~/lib/money";
import type { CreditRequest } from "~/lib/orders/credits";
import { hasBeenSent, hasShipped } from "~/lib/orders/packing";
import { existing, Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import type { LineInput, PricedLine } from "../../cart/carts";
import { pricedVariant } from "../../catalogue/priced-variants";
import { drawFrom, moveStock, onHand, unitsIn, type BatchUnits } from "../../stock/ledger";
import {
  canUndoCredit,
  creditLineRows,
  creditRowsOf,
  issueCredit,
  requireNoRefundInDoubt,
  valueLines,
  type CreditRow,
} from "../credits";
import { addLine, describeUnits, sellUnits, supplyLines, unsellUnits, updateLine } from "../lines";
import { requireWithinOrderLimit } from "../placing/draft";
import { orderLineRows, orderRow, placedOrderRow, type OrderLineRow } from "../records";
import { recalculate } from "../standing/recalculate";
import { announce, nextRevision, requireMayLower, requireUnchanged } from "./rules";

export interface Return {
  /** From `editMark`, when the form opened. */
  mark: string;
  /** `restock` is for units that can be sold again. */
  lines: CreditRequest["lines"];
  reason: string;
  /** What goes out instead, as a parcel of its own. */
  replacements?: LineInput[];
  /** What the customer pays for that parcel's delivery. */
  deliveryFee?: Kobo;
}

/** Records goods that came back, and answers with what changed, in words. It moves no money. */
export function recordReturn(orderId: string, given: Return, actor: User): string {
  return transaction(() => {
    const before = placedOrderRow(orderId);
    if (!hasShipped(before)) {
      throw new Refusal("Only an order that has shipped can have a return", { kind: "conflict" });
    }
    requireUnchanged(orderId, given.mark);
    requireNoRefundInDoubt(orderId);

    const parts = valueLines(orderId, given.lines);
    if (parts.length === 0) throw new Refusal("Say how many of each item came back");
    if (parts.some(({ line }) => !hasBeenSent(before, line))) {
      throw new Refusal("A replacement cannot come back before it has been sent");
    }

    const { lines, reason } = given;
    const credit = issueCredit(orderId, { lines, reason, extra: 0, isReturn: true }, actor.id);
    const what = parts.map(({ line, units }) => `${describeUnits(line, units)} came back`);
    what.push(...addReplacements(credit, parts, given));

    requireMayLower(before, actor);
    return announce(before, what, actor.id);
  });
}

type Returned = { line: OrderLineRow; units: number; amount: Kobo };

/** The same variant keeps its price. The returned units' discount passes to what it covers. */
function addReplacements(credit: CreditRow, returned: Returned[], given: Return): string[] {
  const { orderId } = credit;
  const lines = supplyLines(given.replacements ?? []).map((line) => {
    const same = returned.find((part) => part.line.variantId === line.variantId);
    return { ...line, price: same?.line.price ?? line.price };
  });
  if (lines.length === 0) return [];
  requireWithinOrderLimit(unitsIn(lines));

  const order = orderRow(orderId);
  const { promotion } = order;
  const isCovered = (line: PricedLine) =>
    !promotion ||
    covers(promotion, line) ||
    returned.some((part) => part.line.productId === line.productId);
  const weights = lines.map((line) => (isCovered(line) ? line.price * line.quantity : 0));
  const fullPrice = sum(returned.map(({ line, units }) => line.price * units));
  const had = fullPrice - sum(returned.map(({ amount }) => amount));
  const discount = had > 0 ? Math.min(had, fractionOf(had, sum(weights), fullPrice)) : 0;
  const shares = shareOut(discount, weights);

  const lastParcel = Math.max(...orderLineRows(orderId).map((line) => line.parcel));
  const parcel = order.toPack ?? lastParcel + 1;
  for (const [index, line] of lines.entries()) {
    const extras = { discountShare: shares[index] ?? 0, parcel, creditId: credit.id };
    sellUnits({ ...line, id: addLine(orderId, line, extras), orderId }, line.quantity);
  }

  const { deliveryFee: fee = 0 } = given;
  // The note was held to what the order was worth, which the replacement has now raised.
  const goods = credit.amount - credit.extra;
  const amount = Math.min(goods, credit.amount + priceOf(lines) - discount);
  db.update(credits)
    .set({ replacementFee: fee, amount, extra: amount - goods })
    .where(eq(credits.id, credit.id))
    .run();
  recalculate(orderId, {
    deliveryFee: order.deliveryFee + fee,
    ...nextRevision(order),
  });
  return [
    ...lines.map((line) => `${describeUnits(line, line.quantity)} will be sent instead`),
    ...(fee > 0 ? [`Its delivery is ${formatNaira(fee)}`] : []),
  ];
}

/** Takes back a return that was recorded by mistake. Its credit note keeps its number, as void. */
export function undoReturn(orderId: string, creditId: number, actor: User): void {
  transaction(() => {
    const before = placedOrderRow(orderId);
    const credit = creditRowsOf(orderId).find(({ id }) => id === creditId);
    if (!credit || !canUndoCredit(credit)) {
      throw new Refusal("This return can no longer be undone", { kind: "conflict" });
    }

    const lines = orderLineRows(orderId);
    const replacements = lines.filter((line) => line.creditId === creditId);
    for (const line of replacements) unsellUnits(line, line.quantity, actor.id);
    for (const { orderLineId, quantity, amount, restocked } of creditLineRows(creditId)) {
      const line = existing(
        lines.find(({ id }) => id === orderLineId),
        "Item",
      );
      if (restocked) takeBackFromStock(line, quantity, actor.id);
      updateLine(line.id, { returned: line.returned - quantity, credited: line.credited - amount });
    }
    db.update(credits).set({ voidedAt: now() }).where(eq(credits.id, creditId)).run();
    recalculate(orderId, {
      deliveryFee: before.deliveryFee - credit.replacementFee,
      ...(replacements.length > 0 && nextRevision(before)),
    });

    requireMayLower(before, actor);
    announce(before, ["A return that was recorded by mistake was undone"], actor.id);
  });
}

/** From the batches that the line's latest returns went into. */
function takeBackFromStock(line: OrderLineRow, units: number, actorId: number): void {
  const { id: orderLineId, orderId } = line;
  const cameBack = db.all<BatchUnits>(sql`
    SELECT batch_id AS batchId, sum(change) AS quantity FROM stock_movements
    WHERE order_id = ${orderId} AND order_line_id = ${orderLineId} AND reason = 'return'
    GROUP BY batch_id ORDER BY max(id) DESC`);
  const { stockItemId } = pricedVariant(line.variantId);
  if (onHand(stockItemId) < units) {
    throw new Refusal(
      `${describeUnits(line, units)} went back into stock and has left it since. Correct the count first.`,
    );
  }
  const cause = { stockItemId, orderId, orderLineId, actorId, note: "Undone" };
  for (const { batchId, quantity } of drawFrom(cameBack, units)) {
    moveStock({ ...cause, reason: "return", batchId, change: -quantity });
  }
  updateLine(orderLineId, { restocked: line.restocked - units });
}
