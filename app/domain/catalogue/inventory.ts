import { and, count, desc, eq, isNotNull, isNull, not, or, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { LOW_STOCK, type InventoryRow, type ProductState } from "~/lib/catalogue/inventory";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { sellable } from "../stock/sellable";
import { inStock, isPublished } from "./listing/cards";
import { passes } from "./listing/conditions";
import { catchUpWithSales } from "./sale-prices";

const hasLowCount = sql`EXISTS (
  SELECT 1 FROM variants JOIN stock_items ON stock_items.id = variants.stock_item_id
  WHERE product_id = products.id AND archived = 0 AND ${sellable} <= ${LOW_STOCK}
)`;

/** A product is shown in the first state that fits, so "low" is only ever a filter. */
const IN_STATE: Record<ProductState, SQL | undefined> = {
  deleted: isNotNull(products.archivedAt),
  draft: and(eq(products.draft, true), isNull(products.archivedAt)),
  soldOut: and(isPublished, not(inStock)),
  active: and(isPublished, inStock),
  low: and(isPublished, hasLowCount),
};

const state = sql<ProductState>`CASE ${sql.join(
  Object.entries(IN_STATE).map(([name, condition]) => sql`WHEN ${condition} THEN ${name} `),
)} END`;

/** A count that several variants share is added once. */
const stock = sql<number>`(
  SELECT coalesce(sum(${sellable}), 0) FROM stock_items WHERE stock_items.id IN (
    SELECT stock_item_id FROM variants WHERE product_id = products.id AND archived = 0
  )
)`;

/** The storefront's search knows neither drafts nor variants' SKUs. */
function matches(search: string) {
  const text = search.toLowerCase();
  return or(
    passes({ search }),
    sql`instr(lower(products.name || ' ' || products.sku || ' ' || products.brand), ${text})`,
    sql`products.id IN (SELECT product_id FROM variants WHERE instr(lower(variants.sku), ${text}))`,
  );
}

interface InventoryFilters {
  search?: string;
  category?: string;
  state?: ProductState;
}

/** Newest first. Deleted products are left out unless they are asked for. */
export function listInventory(filters: InventoryFilters, paging: Paging): Page<InventoryRow> {
  catchUpWithSales();
  const where = and(
    filters.state ? IN_STATE[filters.state] : isNull(products.archivedAt),
    filters.category ? passes({ category: [filters.category] }) : undefined,
    filters.search ? matches(filters.search) : undefined,
  );
  const total = db.select({ total: count() }).from(products).where(where).get()?.total ?? 0;

  return paginate(total, paging, (limit, offset) =>
    db
      .select({
        id: products.id,
        name: products.name,
        sku: products.sku,
        category: categories.name,
        pictures: products.pictures,
        price: products.fromPrice,
        priceVaries: products.priceVaries,
        stock,
        state,
      })
      .from(products)
      .leftJoin(categories, eq(categories.id, products.categoryId))
      .where(where)
      .orderBy(desc(products.id))
      .limit(limit)
      .offset(offset)
      .all()
      .map(({ pictures, ...row }) => ({ ...row, picture: pictures[0] ?? null })),
  );
}
