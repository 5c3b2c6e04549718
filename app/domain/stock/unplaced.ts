import { sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { describeChoice } from "~/lib/catalogue/products";
import { Refusal, existing } from "~/lib/refusal";
import type { UnplacedStock } from "~/lib/stock/movements";
import { plural } from "~/lib/text";
import { audit } from "../audit-log";
import { getProduct } from "../catalogue/products";
import { stockItemsOf } from "../catalogue/stock-items";
import { stockByBatch, drawFrom, moveStock, onHand } from "./ledger";
import { copyBatchCosts, moveBetweenCounts } from "./moving";

// Units that no variant on offer draws on: those of a dropped variant, or of a shared count that
// every variant has left.

const UNPLACED = sql`
  SELECT stock_items.id, product_id AS productId, products.name AS productName, on_hand AS units, choice
  FROM (
    SELECT stock_item_id, product_id, choice FROM variants WHERE archived
    UNION ALL SELECT stock_item_id, id, NULL FROM products
  ) AS owners
  CROSS JOIN stock_items ON stock_items.id = owners.stock_item_id AND on_hand > 0
    AND NOT EXISTS (SELECT 1 FROM variants WHERE stock_item_id = stock_items.id AND NOT archived)
  CROSS JOIN products ON products.id = product_id AND archived_at IS NULL`;

type Row = Pick<UnplacedStock, "id" | "productId" | "productName" | "units"> & {
  choice: string | null;
};

export function listUnplaced(productId?: number): UnplacedStock[] {
  const where = productId === undefined ? undefined : sql`WHERE product_id = ${productId}`;
  return db
    .all<Row>(sql`${UNPLACED} ${where} GROUP BY stock_items.id`)
    .map(({ choice, ...row }) => {
      const { good, stopped } = stockByBatch(row.id);
      const isShared = getProduct(row.productId).stockItemId === row.id;
      const origin = choice && !isShared ? describeChoice(JSON.parse(choice)) : "";
      return { ...row, origin: origin || "Shared stock", batches: [...stopped, ...good] };
    });
}

export const countUnplaced = () =>
  db.get<{ total: number }>(sql`SELECT count(DISTINCT productId) AS total FROM (${UNPLACED})`)
    .total;

/** A count's order lines, with the units that went out under no batch and have not come back. */
function soldWithoutBatch(stockItemId: number) {
  return db.all<{ orderId: string; orderLineId: number; quantity: number }>(sql`
    SELECT order_id AS orderId, order_line_id AS orderLineId, -sum(change) AS quantity
    FROM stock_movements
    WHERE stock_item_id = ${stockItemId} AND order_line_id IS NOT NULL AND batch_id IS NULL
    GROUP BY order_line_id HAVING sum(change) < 0 ORDER BY min(id)`);
}

/** Units that someone typed into a count since the other got its first batch. */
function typedSince(from: number, to: number): number {
  return db.get<{ units: number }>(sql`
    SELECT total(change) AS units FROM stock_movements
    WHERE stock_item_id = ${to} AND reason IN ('opening', 'count') AND change > 0 AND batch_id IS NULL
      AND id > (SELECT min(id) FROM stock_movements WHERE stock_item_id = ${from} AND batch_id NOT NULL)`)
    .units;
}

/** The units that were typed into a count get their batches back, those already sold first. */
function restoreBatches(from: number, to: number, actorId: number): void {
  const cause = { reason: "rebatched", actorId } as const;
  const onShelf = {
    quantity: stockByBatch(to).unbatched.quantity,
    orderId: null,
    orderLineId: null,
  };
  let left = typedSince(from, to);

  for (const { quantity: wanted, ...line } of [...soldWithoutBatch(to), onShelf]) {
    const { good, stopped } = stockByBatch(from);
    for (const { batchId, quantity } of drawFrom([...stopped, ...good], Math.min(wanted, left))) {
      left -= quantity;
      moveStock({ ...cause, stockItemId: from, batchId, change: -quantity });
      const here = { ...cause, stockItemId: to };
      moveStock({ ...here, batchId, change: quantity });
      if (line.orderId === null) {
        moveStock({ ...here, batchId: null, change: -quantity });
        continue;
      }
      // The order now has the batch's units, and those that it had were never there.
      moveStock({ ...here, ...line, batchId: null, change: quantity });
      moveStock({ ...here, ...line, batchId, change: -quantity });
      moveStock({ ...here, batchId: null, change: -quantity });
    }
  }
  copyBatchCosts(from, to);
}

/** "counted" means that the product's other counts already include these very units. */
export type Placement = "counted" | "gone" | { stockItemId: number };

export function placeStock(
  productId: number,
  from: number,
  placement: Placement,
  actorId: number,
): void {
  transaction(() => {
    const unplaced = listUnplaced(productId).find(({ id }) => id === from);
    if (!unplaced) throw new Refusal("Those units have already been placed", { kind: "conflict" });
    const counts = stockItemsOf(getProduct(productId)).map(({ id }) => id);

    if (typeof placement === "object") {
      const to = existing(
        counts.find((id) => id === placement.stockItemId),
        "Count",
      );
      return moveBetweenCounts({ from, to, units: unplaced.units, actorId });
    }
    if (placement === "counted") {
      // The newest count is the likeliest heir.
      for (const to of counts.sort((a, b) => b - a)) restoreBatches(from, to, actorId);
      if (unplaced.batches.length > 0 && onHand(from) === unplaced.units) {
        throw new Refusal(
          "No other count has been given these units. Add them to a variant, or write them off.",
        );
      }
    }
    const reason = placement === "gone" ? "written-off" : "count";
    moveStock({ stockItemId: from, change: -onHand(from), reason, actorId });

    const fate = placement === "gone" ? "written off" : "already in its other counts";
    const message = `${unplaced.productName}: ${plural(unplaced.units, "unplaced unit")} ${fate}`;
    audit({ topic: "stock", message, path: `/admin/products/${productId}/stock`, actorId });
  });
}
