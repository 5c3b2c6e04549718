import { and, desc, eq, isNotNull, isNull, ne, not, or, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { LOW_STOCK, type InventoryRow, type ProductState } from "~/lib/catalogue/inventory";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { countRows } from "../rows";
import { sellable } from "../stock/sellable";
import { hasText, isAmong } from "../text-search";
import { inStock, isPublished } from "./listing/cards";
import { passes } from "./listing/conditions";
import { retagAfterSaleChanges } from "./listing/index-product";

/** Of the joined product. */
export const lowStockLevel = sql<number>`coalesce(products.low_stock, ${LOW_STOCK})`;

export const hasNoPhoto = sql`products.pictures = '[]'`;

/** A form's brand has lost its invisible marks, which one stored by release 1 may still have. */
export const hasBrand = (brand: string) => sql`visible(products.brand) = ${brand}`;

const hasNoCost = sql`EXISTS (
  SELECT 1 FROM variants WHERE product_id = products.id AND archived = 0 AND cost IS NULL AND NOT EXISTS (
    SELECT 1 FROM batch_counts WHERE stock_item_id = variants.stock_item_id AND cost IS NOT NULL
  )
)`;

const hasLowCount = sql`EXISTS (
  SELECT 1 FROM variants JOIN stock_items ON stock_items.id = variants.stock_item_id
  WHERE product_id = products.id AND archived = 0 AND ${sellable} <= ${lowStockLevel}
)`;

/** A product is shown in the first state that fits, so the last three are only ever filters. */
const IN_STATE: Record<ProductState, SQL | undefined> = {
  deleted: and(isNotNull(products.archivedAt), not(products.isOneOff)),
  draft: and(eq(products.draft, true), isNull(products.archivedAt)),
  soldOut: and(isPublished, not(inStock)),
  active: and(isPublished, inStock),
  low: and(isPublished, hasLowCount),
  noPhoto: and(isNull(products.archivedAt), hasNoPhoto),
  noCost: and(isNull(products.archivedAt), hasNoCost),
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

/** The storefront's search knows neither drafts nor barcodes, nor the middle of a word. */
function matches(search: string) {
  return or(
    passes({ search }),
    hasText([sql`products.name`, sql`products.sku`, sql`products.brand`], search),
    sql`products.id IN (SELECT product_id FROM variants WHERE ${hasText([sql`variants.sku`], search)} OR barcode = ${search})`,
  );
}

export interface InventoryFilters {
  search?: string;
  brand?: string;
  category?: string;
  state?: ProductState;
}

/** Deleted products are left out unless they are asked for. */
export function inventoryCondition(filters: InventoryFilters): SQL | undefined {
  return and(
    filters.brand ? hasBrand(filters.brand) : undefined,
    filters.state ? IN_STATE[filters.state] : isNull(products.archivedAt),
    filters.category ? passes({ category: [filters.category] }) : undefined,
    filters.search ? matches(filters.search) : undefined,
  );
}

function productsWhere(where: SQL | undefined) {
  const { id, name, draft } = products;
  return db.select({ id, name, draft }).from(products).where(where).orderBy(desc(id)).all();
}

export const productsMatching = (filters: InventoryFilters) =>
  productsWhere(inventoryCondition(filters));

export const productsAmong = (ids: number[]) =>
  productsWhere(sql`${isAmong(products.id, ids)} AND NOT is_one_off`);

/** Newest first. */
export function listInventory(filters: InventoryFilters, paging: Paging): Page<InventoryRow> {
  retagAfterSaleChanges();
  const where = inventoryCondition(filters);
  const total = countRows(products, where);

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

export function listBrands(): string[] {
  return db
    .selectDistinct({ brand: products.brand })
    .from(products)
    .where(and(isNull(products.archivedAt), ne(products.brand, "")))
    .orderBy(products.brand)
    .all()
    .map(({ brand }) => brand);
}
