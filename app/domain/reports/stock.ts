import { and, eq, isNull, lte, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products, stockItems, variants } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import type { Kobo } from "~/lib/money";
import { lowStockLevel } from "../catalogue/inventory";
import { isPublished } from "../catalogue/listing/cards";
import { isOffered } from "../catalogue/variants";
import { countRows } from "../rows";
import { sellable } from "../stock/sellable";
import { countsInUse } from "../stock/sheet";

export function countProducts(): number {
  return countRows(products, isNull(products.archivedAt));
}

/** Products on sale with a count that is nearly gone: the emptiest first, then the best sellers. */
export function lowStock(limit: number) {
  const left = sql<number>`min(${sellable})`;
  const rows = db
    .select({
      id: products.id,
      name: products.name,
      choice: variants.choice,
      hasOwnCount: sql<number>`${variants.stockItemId} <> ${products.stockItemId}`,
      left,
      total: sql<number>`count(*) OVER ()`,
    })
    .from(variants)
    .innerJoin(stockItems, eq(stockItems.id, variants.stockItemId))
    .innerJoin(products, eq(products.id, variants.productId))
    .where(and(lte(sellable, lowStockLevel), isOffered, isPublished))
    .groupBy(variants.productId)
    .orderBy(left, sql`${products.unitsSold} DESC`)
    .limit(limit)
    .all();

  // SQLite takes the other columns from the row that has the minimum.
  const emptiest = rows.map(({ id, name, choice, hasOwnCount, left }) => ({
    id,
    left,
    name: hasOwnCount ? nameWithChoice(name, choice) : name,
  }));
  return { total: rows[0]?.total ?? 0, products: emptiest };
}

/** A batch's units count at its cost, and others at their variant's, or the lowest of those that share. */
export function stockValue() {
  return db.get<{ units: number; atCost: Kobo; uncosted: number }>(sql`
    WITH counts AS MATERIALIZED (
      SELECT stock_items.id, on_hand, min(variants.cost) AS cost
      FROM ${countsInUse} WHERE archived_at IS NULL AND on_hand > 0 GROUP BY stock_items.id
    ), parts AS (
      SELECT on_hand - (SELECT total(on_hand) FROM batch_counts WHERE stock_item_id = counts.id) AS units, cost
      FROM counts
      UNION ALL
      SELECT batch_counts.on_hand, coalesce(batch_counts.cost, counts.cost)
      FROM counts CROSS JOIN batch_counts ON stock_item_id = counts.id
    )
    SELECT total(units) AS units, total(units * cost) AS atCost, total(units) FILTER (WHERE cost IS NULL) AS uncosted
    FROM parts`);
}
