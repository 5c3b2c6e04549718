import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { products } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { existing } from "~/lib/refusal";
import { slugify } from "~/lib/text";
import { openStockItem } from "../stock/ledger";
import { indexProduct } from "./listing/index-product";
import { catchUpWithSales } from "./sale-prices";
import { syncVariants } from "./variants";

type KeptByTheShop =
  | "id"
  | "slug"
  | "stockItemId"
  | "archivedAt"
  | "createdAt"
  | "unitsSold"
  | "fromPrice"
  | "fromOriginalPrice"
  | "priceVaries"
  | "retagAt";

export type ProductFields = Omit<typeof products.$inferInsert, KeptByTheShop>;
export type ProductRow = typeof products.$inferSelect;

const byId = prepared(() =>
  db
    .select()
    .from(products)
    .where(eq(products.id, sql.placeholder("id")))
    .prepare(),
);
const idBySlug = prepared(() =>
  db
    .select({ id: products.id })
    .from(products)
    .where(eq(products.slug, sql.placeholder("slug")))
    .prepare(),
);

/** Any product, published or not. */
export function findAnyProduct(id: number): ProductRow | undefined {
  return byId().get({ id });
}

export function getProduct(id: number): ProductRow {
  return existing(findAnyProduct(id), "Product");
}

export function createProduct(fields: ProductFields, stock: number, actorId: ActorId): ProductRow {
  return transaction(() => {
    const product = db
      .insert(products)
      .values({
        ...fields,
        slug: freeSlug(slugFor(fields.name)),
        stockItemId: openStockItem(stock, actorId),
      })
      .returning()
      .get();
    syncVariants(product);
    indexProduct(product.id);
    return product;
  });
}

/** The slug stays when the name changes, so that shared links keep working. */
export function updateProduct(id: number, changes: Partial<ProductFields>): void {
  changeProduct(id, changes);
}

/** Orders and the stock ledger point at products, so deleting one only archives it. */
export function archiveProduct(id: number): void {
  changeProduct(id, { archivedAt: now() });
}

export function restoreProduct(id: number): void {
  changeProduct(id, { archivedAt: null });
}

function changeProduct(id: number, changes: Partial<ProductRow>): void {
  transaction(() => {
    catchUpWithSales();
    const before = getProduct(id);
    const product = db.update(products).set(changes).where(eq(products.id, id)).returning().get();
    syncVariants(product, before.options);
    indexProduct(id);
  });
}

export function slugFor(name: string): string {
  const words = slugify(name).slice(0, 80).replace(/-$/, "");
  // A slug of digits alone would read as an id.
  return /[a-z]/.test(words) ? words : slugify(`product ${words}`);
}

export function freeSlug(base: string): string {
  let slug = base;
  for (let copy = 2; idBySlug().get({ slug }); copy += 1) slug = `${base}-${copy}`;
  return slug;
}
