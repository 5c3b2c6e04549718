import { and, eq, inArray, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products } from "~/db/schema";
import type { ProductCard } from "~/lib/catalogue/products";
import { sellable } from "../../stock/sellable";
import { noteStockOf } from "../../storefront/watch";
import { retagAfterSaleChanges } from "./index-product";

export const isPublished = sql`(products.draft = 0 AND products.archived_at IS NULL)`;

/** Written as the indexes have it, or SQLite would not use them. */
export const hasPhoto = sql`(products.pictures <> '[]')`;

/** Holds are left out: they pass, and a product is sold out only when none can be sold. */
export const inStock = sql`EXISTS (
  SELECT 1 FROM variants JOIN stock_items ON stock_items.id = variants.stock_item_id
  WHERE variants.product_id = products.id AND variants.archived = 0 AND ${sellable} > 0
)`;

const cardColumns = {
  id: products.id,
  slug: products.slug,
  name: products.name,
  brand: products.brand,
  price: products.fromPrice,
  originalPrice: products.fromOriginalPrice,
  priceVaries: products.priceVaries,
  soldOut: sql`NOT ${inStock}`.mapWith(Boolean),
  picture: sql`products.pictures -> 0`.mapWith((json: string): ProductCard["picture"] =>
    JSON.parse(json),
  ),
};

const cardsAmong = prepared(() =>
  db
    .select(cardColumns)
    .from(products)
    .where(sql`products.id IN (SELECT value FROM json_each(${sql.placeholder("ids")}))`)
    .prepare(),
);

/** These products' cards, in the same order. */
export function cardsOf(wanted: { id: number }[]): ProductCard[] {
  retagAfterSaleChanges();
  const ids = wanted.map(({ id }) => id);
  noteStockOf(ids);
  const cards = cardsAmong().all({ ids: JSON.stringify(ids) });
  const byId = new Map(cards.map((card) => [card.id, card]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function publishedCard(id: number): ProductCard | undefined {
  const isShown = and(eq(products.id, id), isPublished);
  return cardsOf(db.select({ id: products.id }).from(products).where(isShown).all())[0];
}

/** Each of these products' pictures, in the same order. */
export function picturesOf(wanted: { id: number }[]) {
  const ids = wanted.map(({ id }) => id);
  const rows = db
    .select({ id: products.id, pictures: products.pictures })
    .from(products)
    .where(inArray(products.id, ids))
    .all();
  return ids.map((id) => rows.find((row) => row.id === id)?.pictures ?? []);
}

export function publishedSlugs(limit: number): { slug: string }[] {
  return db.select({ slug: products.slug }).from(products).where(isPublished).limit(limit).all();
}

/** Adds what must be chosen before each of the products can go in a cart. */
export function withOptions(cards: ProductCard[]) {
  const ids = cards.map(({ id }) => id);
  const rows = db
    .select({ id: products.id, options: products.options })
    .from(products)
    .where(inArray(products.id, ids))
    .all();
  const options = new Map(rows.map((row) => [row.id, row.options]));
  return cards.map((card) => ({ ...card, options: options.get(card.id) ?? [] }));
}
