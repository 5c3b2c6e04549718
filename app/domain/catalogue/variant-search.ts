import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import type { VariantSummary } from "~/lib/orders/entry";
import { isPublished } from "./listing/cards";
import { matchQuery, RELEVANCE } from "./listing/search";
import { pricedVariant, publishedVariants, type PricedVariant } from "./priced-variants";

// How staff find variants to put in an order.

const MOST_WITH_CODE = 100;

function toSummary(variant: PricedVariant): VariantSummary {
  const { variantId, name, choice, picture, price, available, isOneOff } = variant;
  return { variantId, name, choice, picture, price, available, isOneOff };
}

export const variantSummary = (variantId: number) => toSummary(pricedVariant(variantId));

export const variantSummariesOf = (productId: number) =>
  publishedVariants(productId).map(toSummary);

/** The other sizes and shades of a variant's product. */
export function siblingsOf(variantId: number): VariantSummary[] {
  const { productId } = pricedVariant(variantId);
  return variantSummariesOf(productId).filter((variant) => variant.variantId !== variantId);
}

/** The variants on sale that have exactly this barcode or SKU. */
export function variantsWithCode(code: string): VariantSummary[] {
  // A scanner may read a 12-digit barcode with a zero before it, or without.
  const barcodes = [code, `0${code}`, code.replace(/^0/, "")];
  const ids = db.values<[number]>(sql`
    SELECT id FROM variants WHERE barcode IN ${barcodes} AND NOT archived
    UNION SELECT variants.id FROM product_search
    CROSS JOIN products ON products.id = product_search.rowid
    CROSS JOIN variants ON variants.product_id = products.id AND NOT archived
    WHERE product_search MATCH ${`labels : (${matchQuery(code)})`}
      AND coalesce(variants.sku, products.sku) = ${code} COLLATE NOCASE
    LIMIT ${MOST_WITH_CODE}`);
  return ids
    .map(([id]) => pricedVariant(id))
    .filter(({ withdrawn }) => !withdrawn)
    .map(toSummary);
}

/** The variants of each product that matches best, or without a search that sells best. */
export function searchVariants(search: string, mostProducts: number): VariantSummary[][] {
  const ranked = search
    ? sql`SELECT rowid FROM product_search WHERE product_search MATCH ${matchQuery(search)}
        ORDER BY ${RELEVANCE}`
    : sql`SELECT id FROM products WHERE ${isPublished} ORDER BY units_sold DESC`;
  return db
    .values<[number]>(sql`${ranked} LIMIT ${mostProducts}`)
    .map(([productId]) => variantSummariesOf(productId));
}
