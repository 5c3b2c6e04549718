import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { batches, orders, stockMovements } from "~/db/schema";
import type { SoldBatch } from "~/lib/stock/batches";
import type { BatchUnits } from "../stock/ledger";
import { batchState } from "../stock/sellable";

/**
 * Over movements joined to their order: the units that go, or went, in the parcel. What came
 * back afterwards still counts, because the batch of a returned unit may be a guess.
 */
export const unitsPacked = sql<number>`-total(stock_movements.change) FILTER (
  WHERE stock_movements.reason IN ('sale', 'rebatched', 'taken-off')
    OR orders.shipped_at IS NULL OR stock_movements.created_at < orders.shipped_at
)`;

const packedInOrder = prepared(() =>
  db
    .select({
      lineId: stockMovements.orderLineId,
      number: batches.number,
      expiresAt: batches.expiresAt,
      state: batchState,
      quantity: unitsPacked,
    })
    .from(stockMovements)
    .innerJoin(batches, eq(batches.id, stockMovements.batchId))
    .innerJoin(orders, eq(orders.id, stockMovements.orderId))
    .where(eq(stockMovements.orderId, sql.placeholder("orderId")))
    .groupBy(stockMovements.orderLineId, batches.id)
    .having(gt(unitsPacked, 0))
    .orderBy(batches.expiresAt, batches.id)
    .prepare(),
);

/** Gives each of an order's lines the batches that it is packed from. */
export function withBatches<Line extends { id: number }>(
  orderId: string,
  lines: Line[],
): (Line & { batches: SoldBatch[] })[] {
  const packed = packedInOrder().all({ orderId });
  return lines.map((line) => ({
    ...line,
    batches: packed.filter(({ lineId }) => lineId === line.id).map(({ lineId, ...batch }) => batch),
  }));
}

/** Gives a line the average cost of its units, if all of their batches have one. */
export function costFromBatches(lineId: number): void {
  db.run(sql`
    UPDATE order_lines SET cost = (
      SELECT CAST(round(total(change * batch_counts.cost) / total(change)) AS INTEGER)
      FROM stock_movements JOIN batch_counts USING (stock_item_id, batch_id)
      WHERE order_id = order_lines.order_id AND order_line_id = order_lines.id
        AND batch_counts.cost IS NOT NULL
      HAVING -total(change) = order_lines.quantity
    ) WHERE id = ${lineId}
  `);
}

interface SoldLine {
  id: number;
  orderId: string;
  quantity: number;
  restocked: number;
}

/** The units of a line that have not come back: recalled ones first, then by expiry. */
export function stillOut(line: SoldLine): BatchUnits[] {
  const quantity = sql<number>`-sum(${stockMovements.change})`;
  const batched = db
    .select({ batchId: batches.id, quantity })
    .from(stockMovements)
    .innerJoin(batches, eq(batches.id, stockMovements.batchId))
    .where(and(eq(stockMovements.orderId, line.orderId), eq(stockMovements.orderLineId, line.id)))
    .groupBy(batches.id)
    .having(gt(quantity, 0))
    .orderBy(sql`${batches.recalledAt} IS NULL`, batches.expiresAt)
    .all();

  const rest = batched.reduce((left, one) => left - one.quantity, line.quantity - line.restocked);
  return rest > 0 ? [...batched, { batchId: null, quantity: rest }] : batched;
}
