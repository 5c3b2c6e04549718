import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import type { VariantSummary } from "~/lib/orders/entry";
import { matchQuery, RELEVANCE } from "./listing/search";
import { pricedVariant, publishedVariants, type PricedVariant } from "./priced-variants";

// How staff find variants to put in an order.

function toSummary(variant: PricedVariant): VariantSummary {
  const { variantId, name, choice, picture, price, available } = variant;
  return { variantId, name, choice, picture, price, available };
}

export const variantSummary = (variantId: number) => toSummary(pricedVariant(variantId));

export const variantSummariesOf = (productId: number) =>
  publishedVariants(productId).map(toSummary);

/** The other sizes and shades of a variant's product. */
export function siblingsOf(variantId: number): VariantSummary[] {
  const { productId } = pricedVariant(variantId);
  return variantSummariesOf(productId).filter((variant) => variant.variantId !== variantId);
}

/** The variants of each product that matches best, or without a search that sells best. */
export function searchVariants(search: string, mostProducts: number): VariantSummary[][] {
  const ranked = search
    ? sql`SELECT rowid FROM product_search WHERE product_search MATCH ${matchQuery(search)}
        ORDER BY ${RELEVANCE}`
    : sql`SELECT id FROM products WHERE draft = 0 AND archived_at IS NULL ORDER BY units_sold DESC`;
  return db
    .values<[number]>(sql`${ranked} LIMIT ${mostProducts}`)
    .map(([productId]) => variantSummariesOf(productId));
}
