import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { existing } from "~/lib/refusal";
import { pricedVariants } from "./priced-variants";

const byId = prepared(() =>
  db
    .select({ product: products, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(eq(products.id, sql.placeholder("id")))
    .prepare(),
);

/** All that the shop knows of a product, draft or not. It carries costs. */
export function productRecord(id: number) {
  return { ...existing(byId().get({ id }), "Product"), offers: pricedVariants(id) };
}
