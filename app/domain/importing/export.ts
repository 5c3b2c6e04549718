import { eq, inArray } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { readProduct } from "../catalogue/editing/editable";

/** These products, with all that an export says of them. */
export function productsToExport(ids: number[]) {
  return db
    .select({ id: products.id, slug: products.slug, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(inArray(products.id, ids))
    .orderBy(products.id)
    .all()
    .map((named) => ({ ...readProduct(named.id), ...named }));
}
