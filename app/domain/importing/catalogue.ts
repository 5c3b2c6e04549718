import { and, eq, gt, isNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { categories, products } from "~/db/schema";
import { catchUpWithSales } from "../catalogue/sale-prices";
import { variantsOf } from "../catalogue/variants";
import { onHand } from "../stock/ledger";

/** The next products after an id, drafts too, with all that an export says of them. */
export function catalogueAfter(lastId: number, limit: number) {
  catchUpWithSales();
  return db
    .select({ product: products, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(gt(products.id, lastId), isNull(products.archivedAt)))
    .orderBy(products.id)
    .limit(limit)
    .all()
    .map(({ product, category }) => ({
      ...product,
      category,
      variants: variantsOf(product.id).map((one) => ({ ...one, count: onHand(one.stockItemId) })),
    }));
}
