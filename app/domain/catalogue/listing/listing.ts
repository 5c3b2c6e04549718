import { and, asc, desc, ne, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products } from "~/db/schema";
import type { Filters, Sort } from "~/lib/catalogue/filters";
import type { ProductCard } from "~/lib/catalogue/products";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { cardsOf, inStock, isPublished } from "./cards";
import { passes } from "./conditions";
import { filterInMemory } from "./filter-in-memory";
import { retagAfterSaleChanges } from "./index-product";
import { untilListingsChange } from "./memory";
import { matchQuery, RELEVANCE } from "./search";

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
    .where(and(isPublished, passes(filters)))
    .orderBy(...ORDERS[filters.sortBy ?? "newest"])
    .limit(limit)
    .offset(offset)
    .all();
}

function firstIds(filters: Filters, limit: number, offset: number) {
  const find = () => idsOf(filters, limit, offset);
  // Every sale can change what is popular; the other orders hold until a product is edited.
  if (filters.sortBy !== "popular")
    return untilListingsChange(["ids", filters, limit, offset], find);
  retagAfterSaleChanges();
  return find();
}

/** The first products that pass, when there is no need to know how many more there are. */
export function firstProducts(filters: Filters, limit: number): ProductCard[] {
  return cardsOf(firstIds(filters, limit, 0));
}

export function listProductIds(filters: Filters, paging: Paging): Page<{ id: number }> {
  const total = untilListingsChange(["total", filters], () => filterInMemory(filters).total());
  return paginate(total, paging, (limit, offset) => firstIds(filters, limit, offset));
}

export function listProducts(filters: Filters, paging: Paging): Page<ProductCard> {
  const page = listProductIds(filters, paging);
  return { ...page, items: cardsOf(page.items) };
}

export function newArrivals(limit = 8): ProductCard[] {
  return firstProducts({}, limit);
}

const mostPopular = (condition: SQL | undefined) =>
  db
    .select({ id: products.id })
    .from(products)
    .where(and(isPublished, condition))
    .orderBy(...ORDERS.popular);

const sameCategory = sql`products.category_id IS (
  SELECT own.category_id FROM products AS own WHERE own.id = ${sql.placeholder("productId")}
)`;

const popularInStock = prepared(() => mostPopular(inStock).prepare());
const popularAlike = prepared(() =>
  mostPopular(and(sameCategory, ne(products.id, sql.placeholder("productId"))))
    .limit(sql.placeholder("limit"))
    .prepare(),
);

/** The most popular product that can be bought. */
export function bestSeller(): ProductCard | undefined {
  const leader = popularInStock().get();
  return leader && cardsOf([leader])[0];
}

/** The most popular of the others in a product's category. */
export function similarProducts(productId: number, limit = 4): ProductCard[] {
  return cardsOf(popularAlike().all({ productId, limit }));
}
