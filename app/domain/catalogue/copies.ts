import { and, eq, gt, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { products } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { MINUTE, now } from "~/lib/clock";
import { readProduct } from "./editing/editable";
import { saveProduct } from "./editing/save";
import { type ProductRow } from "./products";

/** The id of a product like this that was added a moment ago: the mark of a form sent twice. */
export function justAdded({
  name,
  sku,
  price,
}: Pick<ProductRow, "name" | "sku" | "price">): number | undefined {
  const isTwin = and(eq(products.name, name), eq(products.sku, sku), eq(products.price, price));
  return db
    .select({ id: products.id })
    .from(products)
    .where(and(isTwin, gt(products.createdAt, now() - MINUTE), isNull(products.archivedAt)))
    .get()?.id;
}

/** A draft with the same words, pictures and prices, but no SKUs, stock, sales or rating. */
export function duplicateProduct(originalId: number, actorId: ActorId): number {
  return transaction(() => {
    const { id, ...original } = readProduct(originalId);
    const blanks = { sku: "", nafdacNumber: "", rating: 0, reviewCount: 0, archivedAt: null };
    const variants = original.variants.map((one) => ({
      ...one,
      sku: null,
      barcode: null,
      formerChoice: null,
    }));
    const copy = {
      ...original,
      ...blanks,
      variants,
      dropped: [],
      name: `${original.name} (copy)`,
      draft: true,
    };
    return saveProduct([undefined, copy], { actorId });
  });
}
