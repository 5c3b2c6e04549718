import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { categories, products, stockItems, variants } from "~/db/schema";
import { sellable } from "../stock/sellable";
import { isPublished } from "./listing/cards";
import { currentOrNextSale, pricesNow } from "./sales";
import { isOffered } from "./variants";

const productAfter = prepared(() => {
  const { id, slug, name, description, brand, options, pictures } = products;
  return db
    .select({ id, slug, name, description, brand, options, pictures, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(gt(id, sql.placeholder("id")), isPublished))
    .orderBy(id)
    .limit(1)
    .prepare();
});

const variantsIn = prepared(() => {
  const { id, choice, barcode, pictureKey } = variants;
  return db
    .select({
      id,
      choice,
      barcode,
      pictureKey,
      sellable,
      price: pricesNow.price,
      sale: currentOrNextSale,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .innerJoin(stockItems, eq(stockItems.id, variants.stockItemId))
    .where(and(eq(variants.productId, sql.placeholder("id")), isOffered))
    .orderBy(variants.position)
    .prepare();
});

function feedProductAfter(id: number) {
  const product = productAfter().get({ id });
  return product && { ...product, variants: variantsIn().all({ id: product.id }) };
}

export type FeedProduct = NonNullable<ReturnType<typeof feedProductAfter>>;

/** Every published product, each read only when it is asked for. */
export function* feedProducts(): Generator<FeedProduct> {
  for (let product = feedProductAfter(0); product; product = feedProductAfter(product.id)) {
    yield product;
  }
}
