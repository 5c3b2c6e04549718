import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { variants } from "~/db/schema";

export type VariantRow = typeof variants.$inferSelect;

/** Not `eq`: SQLite compiles a statement again at each run if a bound value could choose an index. */
export const isOffered = sql`variants.archived = 0`;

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

/** The name of another product on offer that has this barcode. */
export function otherWithBarcode(barcode: string, productId = 0): string | undefined {
  return db.get<{ name: string } | undefined>(sql`
    SELECT name FROM variants CROSS JOIN products ON products.id = product_id
    WHERE barcode = ${barcode} AND product_id <> ${productId} AND NOT archived AND archived_at IS NULL`)
    ?.name;
}
