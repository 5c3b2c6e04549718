import { and, eq, gt, lt, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orderLines, orders, stockMovements } from "~/db/schema";
import { now } from "~/lib/clock";
import { slicesOf } from "~/lib/lists";
import { Refusal } from "~/lib/refusal";
import type { BatchCustomer } from "~/lib/stock/batches";
import { plural } from "~/lib/text";
import { enqueue } from "../jobs";
import { getSettings } from "../settings";
import { isAmong } from "../text-search";
import { auditBatch, batchRow, changeBatch, getBatch } from "./records";
import { unitsPacked } from "./sold";

const CUSTOMERS_A_STEP = 500;

/** A customer drops out only once the whole line has come back. */
function customersAmong(orderIds: string[], batchId: number) {
  const { id, number, status, customerName: name, phone, email, placedAt } = orders;
  return db
    .select({ id, number, status, name, phone, email, placedAt, units: unitsPacked })
    .from(stockMovements)
    .innerJoin(orderLines, eq(orderLines.id, stockMovements.orderLineId))
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        isAmong(stockMovements.orderId, orderIds),
        // The plus makes SQLite start from the orders, not from all of the batch's movements.
        sql`+${stockMovements.batchId} = ${batchId}`,
        lt(orderLines.restocked, orderLines.quantity),
      ),
    )
    .groupBy(id)
    .having(gt(unitsPacked, 0))
    .all();
}

/** Follows the batch's movements to the newest, so an order can be on more than one page. */
export function* customersByPage(batchId: number) {
  const after = (page: { id: number }[]) =>
    db
      .select({ id: stockMovements.id, orderId: stockMovements.orderId })
      .from(stockMovements)
      .where(and(eq(stockMovements.batchId, batchId), gt(stockMovements.id, page.at(-1)?.id ?? 0)))
      .orderBy(stockMovements.id)
      .limit(CUSTOMERS_A_STEP)
      .all();

  for (let page = after([]); page.length > 0; page = after(page)) {
    yield customersAmong(
      page.flatMap(({ orderId }) => orderId ?? []),
      batchId,
    );
  }
}

export function newestFirst(pages: ReturnType<typeof customersAmong>[]): BatchCustomer[] {
  const byOrder = new Map(pages.flat().map((customer) => [customer.id, customer]));
  return [...byOrder.values()].sort(
    (a, b) => (b.placedAt ?? 0) - (a.placedAt ?? 0) || (a.id < b.id ? -1 : 1),
  );
}

export function customersOf(batchId: number): BatchCustomer[] {
  return newestFirst([...customersByPage(batchId)]);
}

function noteOnOrders(customers: BatchCustomer[], message: string, actorId: number): void {
  for (const slice of slicesOf(customers, CUSTOMERS_A_STEP)) {
    const orderIds = slice.map(({ id }) => id);
    enqueue("bulk-step", { action: "note-on-orders", orderIds, message, actorId });
  }
}

/** Stops the batch's sale at once. No customer is told until `emailCustomers`. */
export function recallBatch(
  batchId: number,
  actorId: number,
  customers = customersOf(batchId),
): void {
  transaction(() => {
    const { number, recalledAt } = batchRow(batchId);
    if (recalledAt !== null) return;

    changeBatch(batchId, { recalledAt: now() });
    noteOnOrders(customers, `Batch ${number} was recalled`, actorId);
    auditBatch(batchId, `recalled from ${plural(customers.length, "order")}`, actorId);
  });
}

export function liftRecall(
  batchId: number,
  actorId: number,
  customers = customersOf(batchId),
): void {
  transaction(() => {
    const { number, recalledAt } = batchRow(batchId);
    if (recalledAt === null) return;

    changeBatch(batchId, { recalledAt: null, notice: "", noticeSentAt: null });
    noteOnOrders(customers, `The recall of batch ${number} was lifted`, actorId);
    auditBatch(batchId, "recall lifted", actorId);
  });
}

/** What the customers were last told, or else words for the owner to start from. */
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
export function emailCustomers(
  batchId: number,
  notice: string,
  actorId: number,
  customers = customersOf(batchId),
): number {
  return transaction(() => {
    const batch = batchRow(batchId);
    if (batch.recalledAt === null)
      throw new Refusal("Recall the batch first", { kind: "conflict" });
    if (batch.notice === notice) {
      throw new Refusal("This message has already been sent", { kind: "conflict" });
    }

    const addresses = new Set(customers.flatMap(({ email }) => email ?? []));
    const topic = { kind: "batch-recalled", batchId, notice } as const;
    for (const recipients of slicesOf([...addresses], CUSTOMERS_A_STEP)) {
      enqueue("bulk-step", { action: "mail", recipients, topic });
    }
    changeBatch(batchId, { notice, noticeSentAt: now() });
    auditBatch(batchId, `recall emailed to ${plural(addresses.size, "buyer")}`, actorId);
    return addresses.size;
  });
}
