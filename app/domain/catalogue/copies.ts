import { and, eq, gt, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { products } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { MINUTE, now } from "~/lib/clock";
import { openStockItem } from "../stock/ledger";
import { createProduct, getProduct } from "./products";
import { identity, updateVariants, variantsOf } from "./variants";

/** The id of a product like this that was added a moment ago: the mark of a form sent twice. */
export function justAdded({ name, sku }: { name: string; sku: string }): number | undefined {
  const isTwin = and(eq(products.name, name), eq(products.sku, sku));
  return db
    .select({ id: products.id })
    .from(products)
    .where(and(isTwin, gt(products.createdAt, now() - MINUTE), isNull(products.archivedAt)))
    .get()?.id;
}

/** A draft with the same words, pictures and prices, but no SKUs, stock, sales or rating. */
export function duplicateProduct(originalId: number, actorId: ActorId): number {
  return transaction(() => {
    const original = getProduct(originalId);
    const { id, createdAt, archivedAt, unitsSold, rating, reviewCount, ...fields } = original;
    const name = `${original.name} (copy)`;
    const blanks = { sku: "", nafdacNumber: "", buyerRating: null, buyerReviewCount: null };
    const copy = createProduct({ ...fields, ...blanks, name, draft: true }, 0, actorId);

    const models = new Map(variantsOf(originalId).map((one) => [identity(one.choice), one]));
    const changes = variantsOf(copy.id).map((variant) => {
      const model = models.get(identity(variant.choice));
      if (!model) return { id: variant.id, archived: true };

      const { price, salePrice, cost, stockItemId } = model;
      const isShared = stockItemId === original.stockItemId;
      const item = isShared ? copy.stockItemId : openStockItem(0, actorId);
      return { id: variant.id, price, salePrice, cost, stockItemId: item };
    });
    updateVariants(copy.id, changes);
    return copy.id;
  });
}
