import { and, eq, gt, isNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { readProduct } from "../catalogue/editing/editable";

/** The next products after an id, drafts too, with all that an export says of them. */
export function catalogueAfter(lastId: number, limit: number) {
  return db
    .select({ id: products.id, slug: products.slug, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(gt(products.id, lastId), isNull(products.archivedAt)))
    .orderBy(products.id)
    .limit(limit)
    .all()
    .map((named) => ({ ...readProduct(named.id), ...named }));
}
