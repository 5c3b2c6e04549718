import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { now, DAY } from "~/lib/clock";
import { type ReorderRow, RATE_DAYS } from "~/lib/stock/sheet";
import { hasBrand, lowStockLevel } from "../catalogue/inventory";
import { isPublished } from "../catalogue/listing/cards";
import { sellable } from "./sellable";
import { countName, countsInUse, ownChoice } from "./sheet";

/** A product younger than the rate's period is judged on its own days, but not on fewer than these. */
const FEWEST_DAYS = 7;
const MOST_LISTED = 300;

/**
 * Counts that are low, or will be within `days` at their rate of sale. `toOrder` lasts that long
 * and still leaves them above their low-stock level.
 */
export function reorderList(days: number, brand?: string): { rows: ReorderRow[]; total: number } {
  const daysOnSale = sql`max(${FEWEST_DAYS}, min(${RATE_DAYS}, (${now()} - products.created_at) * 1.0 / ${DAY}))`;
  const rows = db.all<ReorderRow & { choice: string | null; total: number }>(sql`
    WITH recent AS MATERIALIZED (
      SELECT variants.stock_item_id AS item, sum(quantity - restocked) AS units
      FROM orders INDEXED BY orders_by_date
      CROSS JOIN order_lines ON order_id = orders.id
      CROSS JOIN variants ON variants.id = variant_id
      WHERE placed_at > ${now() - RATE_DAYS * DAY} AND status <> 'cancelled' GROUP BY item
    ), counts AS (
      SELECT stock_items.id, products.id AS productId, brand, products.name, ${ownChoice} AS choice,
        ${sellable} AS "left", coalesce(units, 0) AS sold, variants.position,
        ceil(coalesce(units, 0) * 1.0 * ${days} / ${daysOnSale}) + ${lowStockLevel} + 1 AS wanted
      FROM ${countsInUse} LEFT JOIN recent ON item = stock_items.id
      WHERE ${isPublished} AND ${brand === undefined ? sql`TRUE` : hasBrand(brand)}
      GROUP BY stock_items.id
    )
    SELECT id, productId, brand, name, choice, "left", sold, wanted - "left" AS toOrder, count(*) OVER () AS total
    FROM counts WHERE "left" < wanted ORDER BY brand = '', brand, name, position LIMIT ${MOST_LISTED}`);
  return {
    total: rows[0]?.total ?? 0,
    rows: rows.map(({ choice, total, ...row }) => ({
      ...row,
      name: countName({ ...row, choice }),
    })),
  };
}
