import { and, asc, desc, eq, ne, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products } from "~/db/schema";
import type { ProductCard } from "~/lib/catalogue";
import type { Filters, Sort } from "~/lib/filters";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { inStock, onShelf, selectCards } from "./cards";
import { passes } from "./conditions";
import { catchUpWithSales } from "./sales";
import { matchQuery, RELEVANCE } from "./search";
import { sift } from "./shelf-index";
import { untilShelfChanges } from "./shelf-memory";

/** Each follows an index, and ends in the id so that pages never overlap. */
const ORDERS: Record<Sort | "newest", SQL[]> = {
  newest: [desc(products.createdAt), desc(products.id)],
  priceAsc: [asc(products.fromPrice), asc(products.id)],
  priceDesc: [desc(products.fromPrice), desc(products.id)],
  popular: [desc(products.unitsSold), desc(products.stars), desc(products.id)],
};

function idsByRelevance({ search = "", ...others }: Filters, limit: number, offset: number) {
  const narrowed = passes(others);
  // CROSS JOIN makes SQLite start from the words, and so run the search only once.
  const join =
    narrowed && sql`CROSS JOIN products ON products.id = product_search.rowid AND ${narrowed}`;
  return db.all<{ id: number }>(sql`
    SELECT product_search.rowid AS id FROM product_search ${join}
    WHERE product_search MATCH ${matchQuery(search)}
    ORDER BY ${RELEVANCE}, product_search.rowid LIMIT ${limit} OFFSET ${offset}
  `);
}

/** Ids come first, so that only the products on the page are read in full. */
function idsOf(filters: Filters, limit: number, offset: number) {
  if (filters.search && !filters.sortBy) return idsByRelevance(filters, limit, offset);
  return db
    .select({ id: products.id })
    .from(products)
    .where(and(onShelf, passes(filters)))
    .orderBy(...ORDERS[filters.sortBy ?? "newest"])
    .limit(limit)
    .offset(offset)
    .all();
}

const cardById = prepared(() =>
  selectCards()
    .where(eq(products.id, sql.placeholder("id")))
    .prepare(),
);

/** The first products that pass, when there is no need to know how many more there are. */
export function firstProducts(filters: Filters, limit: number, offset = 0): ProductCard[] {
  catchUpWithSales();
  const find = () => idsOf(filters, limit, offset);
  // Every sale can change what is popular; the other orders hold until a product is edited.
  const ids =
    filters.sortBy === "popular"
      ? find()
      : untilShelfChanges(["ids", filters, limit, offset], find);
  return ids.flatMap(({ id }) => cardById().get({ id }) ?? []);
}

export function listProducts(filters: Filters, paging: Paging): Page<ProductCard> {
  catchUpWithSales();
  const total = untilShelfChanges(["total", filters], () => sift(filters).total());
  return paginate(total, paging, (limit, offset) => firstProducts(filters, limit, offset));
}

export function newArrivals(limit = 8): ProductCard[] {
  return firstProducts({}, limit);
}

function mostPopular(condition: SQL | undefined, limit: number) {
  catchUpWithSales();
  return selectCards()
    .where(and(onShelf, condition))
    .orderBy(...ORDERS.popular)
    .limit(limit)
    .all();
}

/** The most popular product that can be bought. */
export function bestSeller(): ProductCard | undefined {
  return mostPopular(inStock, 1)[0];
}

/** The most popular of the others in a product's category. */
export function similarProducts(productId: number, limit = 4): ProductCard[] {
  const sameCategory = sql`products.category_id IS (
    SELECT own.category_id FROM products AS own WHERE own.id = ${productId}
  )`;
  return mostPopular(and(sameCategory, ne(products.id, productId)), limit);
}
