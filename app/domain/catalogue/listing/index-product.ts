import { and, eq, lte, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { categories, productFacets, products, variants } from "~/db/schema";
import { facetSlug } from "~/lib/catalogue/filters";
import { SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { priceTag } from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { existing } from "~/lib/refusal";
import { pricesNow, nextSaleChange } from "../sales";
import { isOffered } from "../variants";
import { IDS_A_RANGE, markListingsChanged } from "./marks";
import { compoundsOf, indexedWords, wordsOf } from "./words";

type Product = typeof products.$inferSelect;
type Facet = typeof productFacets.$inferInsert.facet;

const statements = prepared(() => {
  const id = sql.placeholder("id");
  const tag = placeholders(products, ["fromPrice", "fromOriginalPrice", "priceVaries", "retagAt"]);
  const facet = placeholders(productFacets, ["facet", "slug", "productId", "label"]);
  return {
    product: db.select().from(products).where(eq(products.id, id)).prepare(),
    category: db.select().from(categories).where(eq(categories.id, id)).prepare(),
    prices: db
      .select(pricesNow)
      .from(variants)
      .innerJoin(products, eq(products.id, variants.productId))
      .where(and(eq(variants.productId, id), isOffered))
      .prepare(),
    dueForTag: db
      .select({ id: products.id })
      .from(products)
      .where(lte(products.retagAt, sql.placeholder("now")))
      .prepare(),
    setTag: db.update(products).set(tag).where(eq(products.id, id)).prepare(),
    dropFacets: db.delete(productFacets).where(eq(productFacets.productId, id)).prepare(),
    addFacet: db.insert(productFacets).values(facet).onConflictDoNothing().prepare(),
    skus: db.$client
      .prepare<[number], string | null>(
        "SELECT group_concat(sku, ' ') FROM variants WHERE product_id = ? AND archived = 0",
      )
      .pluck(),
    dropWords: db.$client.prepare("DELETE FROM product_search WHERE rowid = ?"),
    addWords: db.$client.prepare(
      "INSERT INTO product_search (rowid, name, labels, description, compounds) VALUES (?, ?, ?, ?, ?)",
    ),
  };
});

const productOf = (id: number) => existing(statements().product.get({ id }), "Product");

/** Rebuilds what listings and search read. */
export function indexProducts(ids: number[]): void {
  markListingsChanged(ids, ["prices", "facets"]);
  const rows = ids.map(productOf);
  const isShown = (product: Product) => !product.draft && product.archivedAt === null;

  for (const product of rows) {
    indexPrice(product);
    statements().dropFacets.run({ id: product.id });
    if (isShown(product)) indexFacets(product);
  }
  // Words go last and together: the search index writes itself out whenever another table changes.
  for (const product of rows) {
    statements().dropWords.run(product.id);
    if (isShown(product)) indexWords(product);
  }
}

/** For an upgrade, since each release has its own rules for words and slugs. */
export function indexCatalogue(): void {
  const { id } = products;
  const ids = db
    .select({ id })
    .from(products)
    .all()
    .map((product) => product.id);
  for (let at = 0; at < ids.length; at += IDS_A_RANGE) {
    indexProducts(ids.slice(at, at + IDS_A_RANGE));
  }
}

/** As `indexProducts`, when nothing but prices has changed. */
export function indexPrices(ids: number[]): void {
  markListingsChanged(ids, ["prices"]);
  for (const id of ids) indexPrice(productOf(id));
}

/** What is charged follows the clock by itself, but listings show and sort on a stored tag. */
export function retagAfterSaleChanges(): void {
  const due = () => statements().dueForTag.all({ now: now() });
  if (due().length > 0) transaction(() => indexPrices(due().map(({ id }) => id)));
}

function indexPrice(product: Product): void {
  const { id } = product;
  // Read ahead of the tags, so that a sale which starts in between is tagged again.
  const retagAt = nextSaleChange(id);
  const tags = statements()
    .prices.all({ id })
    .map(priceTag)
    .sort((a, b) => a.price - b.price);
  const [cheapest = { price: product.price, originalPrice: null }] = tags;

  statements().setTag.run({
    id,
    fromPrice: cheapest.price,
    fromOriginalPrice: cheapest.originalPrice,
    priceVaries: tags.some((tag) => tag.price !== cheapest.price),
    retagAt,
  });
}

function indexFacets(product: Product): void {
  const valuesOf = (name: string) => product.options.find((one) => one.name === name)?.values ?? [];
  const facets: [Facet, string[]][] = [
    ["collection", product.collections],
    ["size", valuesOf(SIZE)],
    ["skinColor", valuesOf(SKIN_COLOUR)],
    ["gender", [product.gender]],
    ["brand", [product.brand]],
  ];
  const rows = facets
    .flatMap(([facet, labels]) =>
      labels.map((label) => ({
        facet,
        label,
        slug: facetSlug(facet, label),
        productId: product.id,
      })),
    )
    .filter((row) => row.slug);
  for (const row of rows) statements().addFacet.run(row);
}

function indexWords(product: Product): void {
  const { id, name, brand, sku, collections, metaKeywords } = product;
  const category = statements().category.get({ id: product.categoryId })?.name ?? "";
  const skus = statements().skus.get(id) ?? "";
  const choices = product.options.flatMap(({ values }) => values);

  statements().addWords.run(
    id,
    indexedWords(name),
    indexedWords(brand, sku, skus, category, ...choices, ...collections, metaKeywords),
    indexedWords(product.description, product.ingredients),
    [name, brand, category, ...choices].flatMap((text) => compoundsOf(wordsOf(text))).join(" "),
  );
}
