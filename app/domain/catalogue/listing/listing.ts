import { and, asc, desc, ne, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products } from "~/db/schema";
import type { Filters, Sort } from "~/lib/catalogue/filters";
import type { ProductCard, ProductDetail } from "~/lib/catalogue/products";
import { now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { noteRanking } from "../../storefront/watch";
import { cardsOf, hasPhoto, inStock, isPublished } from "./cards";
import { passes } from "./conditions";
import { filterInMemory, withCurrentSlugs } from "./filter-in-memory";
import { retagAfterSaleChanges } from "./index-product";
import { asFiltered, asksOfVariants } from "./matching-variants";
import { untilListingsChange } from "./memory";
import { matchQuery, RELEVANCE } from "./search";

const SIMILAR = 4;

const BY_SALES = [desc(products.unitsSold), desc(products.stars), desc(products.id)];

/** Each follows an index, and ends in the id so that pages never overlap. */
const ORDERS: Record<Sort | "newest", SQL[]> = {
  newest: [desc(hasPhoto), desc(products.createdAt), desc(products.id)],
  priceAsc: [asc(products.fromPrice), asc(products.id)],
  priceDesc: [desc(products.fromPrice), desc(products.id)],
  popular: [desc(hasPhoto), ...BY_SALES],
};

function byRelevance({ search = "", ...others }: Filters) {
  const narrowed = passes(others);
  const id = sql<number>`product_search.rowid`;
  // CROSS JOIN makes SQLite start from the words, and so run the search only once.
  const join = narrowed && sql`CROSS JOIN products ON products.id = ${id} AND ${narrowed}`;
  return db
    .select({ id })
    .from(sql`product_search ${join}`)
    .where(sql`product_search MATCH ${matchQuery(search)}`)
    .orderBy(RELEVANCE, id);
}

function inOrder(filters: Filters) {
  if (filters.search && !filters.sortBy) return byRelevance(filters);
  return db
    .select({ id: products.id })
    .from(products)
    .where(and(isPublished, passes(filters)))
    .orderBy(...ORDERS[filters.sortBy ?? "newest"]);
}

/** The first products that have a variant which passes. Their price is that variant's. */
function idsByVariant(filters: Filters, most: number): number[] {
  const { ids, has, priceOf } = filterInMemory(filters);
  const byPrice = (a: number, b: number) => priceOf(a) - priceOf(b) || a - b;
  if (filters.sortBy === "priceAsc") return [...ids].sort(byPrice).slice(0, most);
  if (filters.sortBy === "priceDesc") return [...ids].sort(byPrice).reverse().slice(0, most);

  const query = inOrder(filters).toSQL();
  const statement = db.$client.prepare<unknown[], number>(query.sql);
  const found: number[] = [];
  for (const id of statement.pluck().iterate(...query.params)) {
    if (found.length === Math.min(most, ids.length)) break;
    if (has(id)) found.push(id);
  }
  return found;
}

/** Ids come first, so that only the products on the page are read in full. */
function idsOf(filters: Filters, limit: number, offset: number): { id: number }[] {
  if (!asksOfVariants(filters)) return inOrder(filters).limit(limit).offset(offset).all();
  return idsByVariant(filters, offset + limit)
    .slice(offset)
    .map((id) => ({ id }));
}

function firstIds(filters: Filters, limit: number, offset: number) {
  const find = () => idsOf(withCurrentSlugs(filters), limit, offset);
  // Every sale can change what is popular; the other orders hold until a product is edited.
  if (filters.sortBy !== "popular") {
    return untilListingsChange(["ids", filters, limit, offset], find);
  }
  noteRanking();
  retagAfterSaleChanges();
  return find();
}

function cardsFor(filters: Filters, ids: { id: number }[]): ProductCard[] {
  const cards = cardsOf(ids);
  return asksOfVariants(filters) ? asFiltered(cards, withCurrentSlugs(filters)) : cards;
}

/** The first products that pass, when there is no need to know how many more there are. */
export function firstProducts(filters: Filters, limit: number): ProductCard[] {
  return cardsFor(filters, firstIds(filters, limit, 0));
}

export function listProductIds(filters: Filters, paging: Paging): Page<{ id: number }> {
  const count = () => filterInMemory(withCurrentSlugs(filters)).ids.length;
  const total = untilListingsChange(["total", filters], count);
  return paginate(total, paging, (limit, offset) => firstIds(filters, limit, offset));
}

export function listProducts(filters: Filters, paging: Paging): Page<ProductCard> {
  const page = listProductIds(filters, paging);
  return { ...page, items: cardsFor(filters, page.items) };
}

export function newArrivals(limit = 8): ProductCard[] {
  return firstProducts({}, limit);
}

const mostPopular = (condition: SQL | undefined, order = ORDERS.popular) =>
  db
    .select({ id: products.id })
    .from(products)
    .where(and(isPublished, condition))
    .orderBy(...order);

const sameCategory = sql`products.category_id IS (
  SELECT own.category_id FROM products AS own WHERE own.id = ${sql.placeholder("productId")}
)`;

/** The index keeps products with a photo apart from those without, so each has its leader. */
const popularInStock = prepared(() => {
  const leaders = [sql`1`, sql`0`].map(
    (flag) => sql`${mostPopular(and(inStock, sql`${hasPhoto} = ${flag}`), BY_SALES).limit(1)}`,
  );
  return db
    .select({ id: products.id })
    .from(products)
    .where(sql`products.id IN (${sql.join(leaders, sql`, `)})`)
    .orderBy(desc(products.unitsSold), desc(products.stars), desc(hasPhoto))
    .prepare();
});
const popularAlike = prepared(() =>
  mostPopular(and(sameCategory, ne(products.id, sql.placeholder("productId"))))
    .limit(sql.placeholder("limit"))
    .prepare(),
);

/** The most popular product that can be bought. */
export function bestSeller(): ProductCard | undefined {
  noteRanking();
  const leader = popularInStock().get();
  return leader && cardsOf([leader])[0];
}

/** The most popular of the others in a product's category. */
export function similarProducts(productId: number, limit = SIMILAR): ProductCard[] {
  noteRanking();
  return cardsOf(popularAlike().all({ productId, limit }));
}

/** As `similarProducts`, but ranked once a day or edit, so that a sale leaves others' pages alone. */
export function suggestedWith({ id, category }: ProductDetail): ProductCard[] {
  const leaders = untilListingsChange(["leaders", category?.id, startOfDay(now())], () =>
    mostPopular(sql`products.category_id IS ${category?.id ?? null}`)
      .limit(SIMILAR + 1)
      .all(),
  );
  return cardsOf(leaders.filter((leader) => leader.id !== id).slice(0, SIMILAR));
}
