import { and, eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, productFacets, products, variants } from "~/db/schema";
import { priceTag, SIZE, SKIN_COLOUR } from "~/lib/catalogue";
import { existing } from "~/lib/refusal";
import { slugify } from "~/lib/text";
import { markShelfChanged } from "./shelf-memory";

type Product = typeof products.$inferSelect;
type Facet = typeof productFacets.$inferInsert.facet;

/** Rebuilds what listings and search read. Call it after any change to a product or variant. */
export function indexProduct(id: number): void {
  const product = existing(db.select().from(products).where(eq(products.id, id)).get(), "Product");
  markShelfChanged();
  indexPrice(product);

  db.delete(productFacets).where(eq(productFacets.productId, id)).run();
  db.run(sql`DELETE FROM product_search WHERE rowid = ${id}`);
  if (product.draft || product.archivedAt !== null) return;

  indexFacets(product);
  indexWords(product);
}

function indexPrice(product: Product): void {
  const tags = db
    .select()
    .from(variants)
    .where(and(eq(variants.productId, product.id), eq(variants.archived, false)))
    .all()
    .map((variant) => priceTag(product, variant))
    .sort((a, b) => a.price - b.price);
  const [cheapest] = tags;
  if (!cheapest) return;

  db.update(products)
    .set({
      fromPrice: cheapest.price,
      fromOriginalPrice: cheapest.originalPrice,
      priceVaries: tags.some((tag) => tag.price !== cheapest.price),
    })
    .where(eq(products.id, product.id))
    .run();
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
      labels.map((label) => ({ facet, label, slug: slugify(label), productId: product.id })),
    )
    .filter((row) => row.slug);
  if (rows.length > 0) db.insert(productFacets).values(rows).onConflictDoNothing().run();
}

/** "L'Oréal" is indexed as "LOréal" too, which is how many people type it. */
function searchable(...texts: string[]): string {
  const text = texts.join(" ");
  const joined = text.match(/\p{L}+['’]\p{L}+/gu)?.map((word) => word.replace(/['’]/, "")) ?? [];
  return [text, ...joined].join(" ");
}

function indexWords(product: Product): void {
  const category = db
    .select()
    .from(categories)
    .where(eq(categories.id, product.categoryId ?? 0))
    .get();
  const { brand, sku, collections, metaKeywords } = product;
  const labels = searchable(brand, sku, category?.name ?? "", ...collections, metaKeywords);
  const description = searchable(product.description, product.ingredients);

  db.run(sql`
    INSERT INTO product_search (rowid, name, labels, description)
    VALUES (${product.id}, ${searchable(product.name)}, ${labels}, ${description})
  `);
}
