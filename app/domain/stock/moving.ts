import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import { stockByBatch, drawFrom, moveStock } from "./ledger";
import { auditStock } from "./stock-audit";

interface Move {
  from: number;
  to: number;
  units: number;
  actorId: ActorId;
}

/** A batch's cost is kept for each count that has some of it. */
export function copyBatchCosts(from: number, to: number): void {
  db.run(sql`
    UPDATE batch_counts SET cost = source.cost FROM batch_counts AS source
    WHERE batch_counts.stock_item_id = ${to} AND batch_counts.cost IS NULL
      AND source.stock_item_id = ${from} AND source.batch_id = batch_counts.batch_id`);
}

/** Moves units from one count to another with their batches, those that can be sold first. */
export function moveBetweenCounts({ from, to, units, actorId }: Move): void {
  const { good, unbatched, stopped } = stockByBatch(from);
  const cause = { reason: "moved", actorId } as const;
  for (const { batchId, quantity } of drawFrom([...good, unbatched, ...stopped], units)) {
    moveStock({ ...cause, stockItemId: from, batchId, change: -quantity });
    moveStock({ ...cause, stockItemId: to, batchId, change: quantity });
  }
  copyBatchCosts(from, to);
  auditStock({ ...cause, stockItemId: to, change: units });
}
