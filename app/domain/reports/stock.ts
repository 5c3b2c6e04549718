import { and, eq, isNull, lte, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products, stockItems, variants } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { lowStockLevel } from "../catalogue/inventory";
import { isPublished } from "../catalogue/listing/cards";
import { isOffered } from "../catalogue/variants";
import { countRows } from "../rows";
import { sellable } from "../stock/sellable";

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
