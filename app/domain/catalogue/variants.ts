import { and, eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { variants } from "~/db/schema";
import { allChoices, type Choice, type ProductOption } from "~/lib/catalogue";
import { existing } from "~/lib/refusal";
import { indexProduct } from "./index-product";

export type VariantRow = typeof variants.$inferSelect;
type VariantChanges = Partial<
  Pick<VariantRow, "sku" | "price" | "salePrice" | "cost" | "stockItemId">
>;

/** The same for two choices that differ only in the order of their options. */
const identity = (choice: Choice) => JSON.stringify(Object.entries(choice).sort());

export function variantsOf(productId: number): VariantRow[] {
  return db
    .select()
    .from(variants)
    .where(and(eq(variants.productId, productId), eq(variants.archived, false)))
    .orderBy(variants.position)
    .all();
}

/**
 * Gives a product one variant for each combination of its options. One that is no longer offered
 * is archived, and comes back with its price and stock if it is offered again.
 */
export function syncVariants(product: {
  id: number;
  options: ProductOption[];
  stockItemId: number;
}): void {
  const stored = db.select().from(variants).where(eq(variants.productId, product.id)).all();
  const unclaimed = new Map(stored.map((variant) => [identity(variant.choice), variant.id]));

  allChoices(product.options).forEach((choice, position) => {
    const id = unclaimed.get(identity(choice));
    unclaimed.delete(identity(choice));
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

  for (const id of unclaimed.values()) {
    db.update(variants).set({ archived: true }).where(eq(variants.id, id)).run();
  }
}

export function updateVariant(id: number, changes: VariantChanges): void {
  const variant = db.select().from(variants).where(eq(variants.id, id)).get();
  updateVariants(existing(variant, "Variant").productId, [{ id, ...changes }]);
}

/** The only way in which a variant's own price changes. */
export function updateVariants(productId: number, rows: (VariantChanges & { id: number })[]): void {
  transaction(() => {
    for (const { id, ...changes } of rows) {
      db.update(variants).set(changes).where(eq(variants.id, id)).run();
    }
    indexProduct(productId);
  });
}
