import { eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { countedStock } from "~/db/schema";
import { now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import type { Difference } from "~/lib/stock/sheet";
import { countRows } from "../rows";
import { countAt, setCount, wasRecounted, type CountedBy } from "./counts";
import { countName, ownChoice, productOfStockItem } from "./sheet";

// A count of the shelves changes no stock until the owner approves it. Sales go on meanwhile.

/** Enough for one page of a form. Any more wait their turn. */
const MOST_LISTED = 500;

export function recordCounted(
  rows: { id: number; quantity: number }[],
  by: Required<CountedBy>,
): void {
  transaction(() => {
    for (const { id: stockItemId, quantity } of rows) {
      productOfStockItem(stockItemId, `counts.i${stockItemId}`);
      const counted = { quantity, ...by, createdAt: now() };
      db.insert(countedStock)
        .values({ stockItemId, ...counted })
        .onConflictDoUpdate({ target: countedStock.stockItemId, set: counted })
        .run();
    }
  });
}

export const countWaitingCounts = () => countRows(countedStock);

interface Waiting extends Pick<
  Difference,
  "id" | "productId" | "name" | "counted" | "countedBy" | "meanwhile" | "adjusted" | "onHand"
> {
  choice: string | null;
  ledgerMark: number;
  cost: Kobo | null;
  price: Kobo;
  isInUse: number;
}

function waitingCounts(): Waiting[] {
  return db.all<Waiting>(sql`
    SELECT stock_items.id, products.id AS productId, products.name, ${ownChoice} AS choice,
      quantity AS counted, ledger_mark AS ledgerMark, users.name AS countedBy,
      max(NOT variants.archived) AS isInUse, min(coalesce(variants.price, products.price)) AS price,
      coalesce(min(variants.cost), (SELECT min(cost) FROM batch_counts WHERE stock_item_id = stock_items.id)) AS cost,
      (SELECT total(change) FROM stock_movements WHERE stock_item_id = stock_items.id
        AND id > ledger_mark AND created_at <= counted_stock.created_at) AS meanwhile,
      (SELECT total(change) FROM stock_movements WHERE stock_item_id = stock_items.id
        AND id > ledger_mark AND created_at > counted_stock.created_at AND order_id IS NULL) AS adjusted,
      stock_items.on_hand AS onHand
    FROM counted_stock
    CROSS JOIN stock_items ON stock_items.id = counted_stock.stock_item_id
    CROSS JOIN variants ON variants.stock_item_id = stock_items.id
    CROSS JOIN products ON products.id = variants.product_id
    LEFT JOIN users ON users.id = actor_id
    GROUP BY stock_items.id ORDER BY products.brand, products.name LIMIT ${MOST_LISTED}`);
}

const markOf = ({ id, counted, ledgerMark }: Waiting) => `${id}-${counted}-${ledgerMark}`;

/** False once someone has set that stock another way since it was counted. */
const isCurrent = ({ id, ledgerMark, isInUse }: Waiting) =>
  isInUse && !wasRecounted(id, ledgerMark);

function toDifference(waiting: Waiting): Difference {
  const { id, productId, counted, countedBy, meanwhile, adjusted, onHand, cost, price } = waiting;
  const expected = countAt(id, waiting.ledgerMark);
  const units = counted - expected;
  const worth = { atCost: cost === null ? null : units * cost, atPrice: units * price };
  return {
    id,
    productId,
    name: countName(waiting),
    mark: markOf(waiting),
    counted,
    expected,
    meanwhile,
    adjusted,
    onHand,
    countedBy,
    ...worth,
  };
}

export function listDifferences() {
  const all = waitingCounts();
  const current = all.filter(isCurrent).map(toDifference);
  const differences = current.filter(({ counted, expected }) => counted !== expected);
  return {
    differences,
    agreeing: current.length - differences.length,
    overtaken: all.filter((one) => !isCurrent(one)).map(countName),
    waiting: countWaitingCounts(),
  };
}

/** Approves or discards the counts with these marks, and clears those that change nothing. */
export function settleCounts(marks: string[], isApproved: boolean, actorId: number): number {
  return transaction(() => {
    let settled = 0;
    for (const waiting of waitingCounts()) {
      const { id, counted, ledgerMark, countedBy } = waiting;
      const differs = isCurrent(waiting) && counted !== countAt(id, ledgerMark);
      if (differs && !marks.includes(markOf(waiting))) continue;

      if (differs) settled += 1;
      if (differs && isApproved)
        setCount(id, counted, { actorId, ledgerMark }, `Counted by ${countedBy}`);
      db.delete(countedStock).where(eq(countedStock.stockItemId, id)).run();
    }
    return settled;
  });
}
