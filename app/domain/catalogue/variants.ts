import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { variants } from "~/db/schema";
import { allChoices, type Choice, type ProductOption } from "~/lib/catalogue/products";
import { existing } from "~/lib/refusal";
import { indexProduct } from "./listing/index-product";
import { catchUpWithSales } from "./sale-prices";

export type VariantRow = typeof variants.$inferSelect;
const EDITABLE = ["sku", "price", "salePrice", "cost", "stockItemId", "archived"] as const;
type VariantChanges = Partial<Pick<VariantRow, (typeof EDITABLE)[number]>>;

/** The same for two choices that differ only in the order of their options. */
export const identity = (choice: Choice) => JSON.stringify(Object.entries(choice).sort());

const byProduct = prepared(() =>
  db
    .select()
    .from(variants)
    .where(eq(variants.productId, sql.placeholder("productId")))
    .orderBy(variants.position)
    .prepare(),
);

/** With those that are no longer offered. */
export function allVariantsOf(productId: number): VariantRow[] {
  return byProduct().all({ productId });
}

export function variantsOf(productId: number): VariantRow[] {
  return allVariantsOf(productId).filter(({ archived }) => !archived);
}

/** An import can leave combinations out, and they stay out unless nothing else would be left. */
function offeredChoices(options: ProductOption[], before: ProductOption[], stored: VariantRow[]) {
  const leftOut = new Set(stored.length > 0 ? allChoices(before).map(identity) : []);
  for (const { choice, archived } of stored) if (!archived) leftOut.delete(identity(choice));

  const offered = allChoices(options).filter((choice) => !leftOut.has(identity(choice)));
  return offered.length > 0 ? offered : allChoices(options);
}

/**
 * Gives a product one variant for each combination of its options. One that is no longer offered
 * is archived, and comes back with its price and stock if it is offered again.
 */
export function syncVariants(
  product: { id: number; options: ProductOption[]; stockItemId: number },
  optionsBefore: ProductOption[] = [],
): void {
  const stored = allVariantsOf(product.id);
  const unmatched = new Map(stored.map((variant) => [identity(variant.choice), variant.id]));

  offeredChoices(product.options, optionsBefore, stored).forEach((choice, position) => {
    const id = unmatched.get(identity(choice));
    unmatched.delete(identity(choice));
    if (id === undefined) {
      const { id: productId, stockItemId } = product;
      db.insert(variants).values({ productId, choice, position, stockItemId }).run();
    } else {
      db.update(variants)
        .set({ choice, position, archived: false })
        .where(eq(variants.id, id))
        .run();
    }
  });

  for (const id of unmatched.values()) {
    db.update(variants).set({ archived: true }).where(eq(variants.id, id)).run();
  }
}

export function updateVariant(id: number, changes: VariantChanges): void {
  const variant = db.select().from(variants).where(eq(variants.id, id)).get();
  updateVariants(existing(variant, "Variant").productId, [{ id, ...changes }]);
}

const saveVariant = prepared(() =>
  db
    .update(variants)
    .set(placeholders(variants, EDITABLE))
    .where(eq(variants.id, sql.placeholder("id")))
    .prepare(),
);

/** Changes some of a product's variants, and what listings show of them. */
export function updateVariants(productId: number, rows: (VariantChanges & { id: number })[]): void {
  transaction(() => {
    catchUpWithSales();
    const stored = new Map(allVariantsOf(productId).map((variant) => [variant.id, variant]));
    for (const changes of rows) saveVariant().run({ ...stored.get(changes.id), ...changes });
    indexProduct(productId);
  });
}
