import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { products, variants } from "~/db/schema";
import { now } from "~/lib/clock";
import { LONGEST } from "~/lib/importing/incoming";
import { freeSlug } from "../catalogue/products";
import { setCount, type CountedBy } from "../stock/counts";
import { openStockItem } from "../stock/ledger";
import type { Plan } from "./plan";

const TEXTS = Object.keys(LONGEST) as (keyof typeof LONGEST)[];
const BLANK = {
  ...Object.fromEntries(TEXTS.map((name) => [name, ""])),
  collections: [],
  categoryId: null,
  saleStartsAt: null,
  saleEndsAt: null,
};

const statements = prepared(() => {
  const id = sql.placeholder("id");
  const product = placeholders(products, [
    ...TEXTS,
    ...(["name", "sku", "options", "collections", "categoryId", "draft"] as const),
    ...(["price", "salePrice", "saleStartsAt", "saleEndsAt"] as const),
  ]);
  const variant = placeholders(variants, [
    "choice",
    "position",
    "sku",
    "price",
    "salePrice",
    "cost",
    "stockItemId",
    "archived",
  ]);
  const newProduct = {
    ...product,
    ...placeholders(products, ["slug", "stockItemId", "createdAt"]),
  };
  const newVariant = { ...variant, ...placeholders(variants, ["productId"]) };
  return {
    addProduct: db.insert(products).values(newProduct).prepare(),
    setProduct: db.update(products).set(product).where(eq(products.id, id)).prepare(),
    addVariant: db.insert(variants).values(newVariant).prepare(),
    setVariant: db.update(variants).set(variant).where(eq(variants.id, id)).prepare(),
  };
});

export interface Saving extends CountedBy {
  /** The count of a new product that the file gives none. */
  openingStock: number;
}

function recount(stockItemId: number, count: number | undefined, by: Saving): void {
  if (count !== undefined) setCount(stockItemId, count, by, "Import");
}

function saveFields(plan: Plan, categoryId: number | undefined, by: Saving) {
  const { stored, sharedCount } = plan;
  const fields = {
    ...(stored?.product ?? BLANK),
    ...plan.fields,
    ...(categoryId && { categoryId }),
  };
  if (stored) {
    statements().setProduct.run(fields);
    recount(stored.product.stockItemId, sharedCount, by);
    return stored.product;
  }

  const isShared = plan.variants.some(({ count }) => count === undefined);
  const stockItemId = openStockItem(sharedCount ?? (isShared ? by.openingStock : 0), by.actorId);
  const row = { ...fields, stockItemId, slug: freeSlug(plan.slug), createdAt: now() };
  return { id: Number(statements().addProduct.run(row).lastInsertRowid), stockItemId };
}

/** Writes a planned product, and answers with its id for the caller to index. */
export function saveProduct(plan: Plan, categoryId: number | undefined, by: Saving): number {
  const product = saveFields(plan, categoryId, by);

  plan.variants.forEach(({ stored, count, ...fields }, position) => {
    let stockItemId = stored?.stockItemId ?? product.stockItemId;
    if (stockItemId !== product.stockItemId) recount(stockItemId, count, by);
    else if (count !== undefined) stockItemId = openStockItem(count, by.actorId);

    const row = { ...fields, position, stockItemId, archived: false };
    if (stored) statements().setVariant.run({ ...row, id: stored.id });
    else statements().addVariant.run({ ...row, productId: product.id });
  });

  const kept = new Set(plan.variants.map(({ stored }) => stored));
  for (const variant of plan.stored?.variants ?? []) {
    if (!kept.has(variant) && !variant.archived)
      statements().setVariant.run({ ...variant, archived: true });
  }
  return product.id;
}
