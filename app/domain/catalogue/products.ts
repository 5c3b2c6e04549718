import { and, eq, not, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products } from "~/db/schema";
import { existing } from "~/lib/refusal";
import { plainSlug, slugify } from "~/lib/text";

export type ProductRow = typeof products.$inferSelect;

const byId = prepared(() =>
  db
    .select()
    .from(products)
    .where(and(eq(products.id, sql.placeholder("id")), not(products.isOneOff)))
    .prepare(),
);
const idBySlug = prepared(() =>
  db
    .select({ id: products.id })
    .from(products)
    .where(eq(products.slug, sql.placeholder("slug")))
    .prepare(),
);

/** Any product, published or not. What stands for a one-off item is none. */
export function findAnyProduct(id: number): ProductRow | undefined {
  return byId().get({ id });
}

export function getProduct(id: number): ProductRow {
  return existing(findAnyProduct(id), "Product");
}

export function slugFor(name: string): string {
  const words = plainSlug(name).slice(0, 80).replace(/-$/, "");
  // A slug of digits alone would read as an id.
  return /[a-z]/.test(words) ? words : slugify(`product ${words}`);
}

export function freeSlug(base: string): string {
  let slug = base;
  for (let copy = 2; idBySlug().get({ slug }); copy += 1) slug = `${base}-${copy}`;
  return slug;
}
