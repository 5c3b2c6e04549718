import { and, desc, eq, gt, lt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orderLines, orders, stockMovements } from "~/db/schema";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import type { BatchBuyer } from "~/lib/stock/batches";
import { plural } from "~/lib/text";
import { recordEvent } from "../orders/records";
import { queueMail } from "../outbox";
import { getSettings } from "../settings";
import { auditBatch } from "./batch-audit";
import { batchRow, changeBatch, getBatch } from "./records";
import { unitsPacked } from "./sold";

/** Newest first. A buyer drops out only once the whole line has come back. */
export function buyersOf(batchId: number): BatchBuyer[] {
  const { id, number, status, customerName: name, phone, email } = orders;
  return db
    .select({ id, number, status, name, phone, email, units: unitsPacked })
    .from(stockMovements)
    .innerJoin(orderLines, eq(orderLines.id, stockMovements.orderLineId))
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(and(eq(stockMovements.batchId, batchId), lt(orderLines.restocked, orderLines.quantity)))
    .groupBy(id)
    .having(gt(unitsPacked, 0))
    .orderBy(desc(orders.placedAt), id)
    .all();
}

/** Stops the batch's sale at once. No buyer is told until `emailBuyers`. */
export function recallBatch(batchId: number, actorId: number): void {
  transaction(() => {
    const { number, recalledAt } = batchRow(batchId);
    if (recalledAt !== null) return;

    changeBatch(batchId, { recalledAt: now() });
    const buyers = buyersOf(batchId);
    for (const { id } of buyers) recordEvent(id, `Batch ${number} was recalled`, actorId);
    auditBatch(batchId, `recalled from ${plural(buyers.length, "order")}`, actorId);
  });
}

export function liftRecall(batchId: number, actorId: number): void {
  transaction(() => {
    const { number, recalledAt } = batchRow(batchId);
    if (recalledAt === null) return;

    changeBatch(batchId, { recalledAt: null, notice: "", noticeSentAt: null });
    const message = `The recall of batch ${number} was lifted`;
    for (const { id } of buyersOf(batchId)) recordEvent(id, message, actorId);
    auditBatch(batchId, "recall lifted", actorId);
  });
}

/** What the buyers were last told, or else words for the owner to start from. */
export function recallNotice(batchId: number): string {
  const { productName, number } = getBatch(batchId);
  return (
    batchRow(batchId).notice ||
    `${getSettings("shop").name} is recalling ${productName}, batch ${number}, which is in an order of yours. ` +
      "If it has reached you, please stop using it and keep the pack. " +
      "Reply to this message and we will put it right."
  );
}

/** One email for each address, and answers with how many. The same words never go twice. */
export function emailBuyers(batchId: number, notice: string, actorId: number): number {
  return transaction(() => {
    const batch = batchRow(batchId);
    if (batch.recalledAt === null)
      throw new Refusal("Recall the batch first", { kind: "conflict" });
    if (batch.notice === notice) {
      throw new Refusal("This message has already been sent", { kind: "conflict" });
    }

    const addresses = new Set(buyersOf(batchId).flatMap(({ email }) => email ?? []));
    for (const email of addresses) queueMail(email, { kind: "batch-recalled", batchId, notice });
    changeBatch(batchId, { notice, noticeSentAt: now() });
    auditBatch(batchId, `recall emailed to ${plural(addresses.size, "buyer")}`, actorId);
    return addresses.size;
  });
}
