import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { facetSlug, type Filters, type VariantFacet } from "~/lib/catalogue/filters";
import { SIZE, SKIN_COLOUR, type ProductCard } from "~/lib/catalogue/products";
import { priceTag } from "~/lib/catalogue/sale-prices";
import type { Kobo } from "~/lib/money";
import { sellable } from "../../stock/sellable";
import { pricesNow } from "../sales";
import { isOffered } from "../variants";
import { isPublished } from "./cards";
import { byRange } from "./memory";

// Size, skin colour and price belong to a variant, and one variant must pass all three.

/** A variant as filters see it: its slugs, and what is charged. */
export interface ListedVariant extends Record<VariantFacet, string> {
  productId: number;
  price: Kobo;
}

type Row = [productId: number, size: string, skinColor: string, price: Kobo, sale: Kobo | null];

const COLUMNS = sql`products.id,
  coalesce(variants.choice ->> ${SIZE}, ''), coalesce(variants.choice ->> ${SKIN_COLOUR}, ''),
  ${pricesNow.price}, ${pricesNow.salePrice}`;

const WITH_VARIANTS = sql`products
  CROSS JOIN variants ON variants.product_id = products.id AND ${isOffered}`;

/** Thousands of variants share a few labels, so each label's slug is made once. */
function rowReader() {
  const known = { size: new Map<string, string>(), skinColor: new Map<string, string>() };
  function slugOf(facet: VariantFacet, label: string): string {
    const slug = known[facet].get(label) ?? facetSlug(facet, label);
    known[facet].set(label, slug);
    return slug;
  }
  return ([productId, size, skinColor, regular, salePrice]: Row) => {
    const { price, originalPrice } = priceTag({ price: regular, salePrice });
    return {
      productId,
      size: slugOf("size", size),
      skinColor: slugOf("skinColor", skinColor),
      price,
      originalPrice,
    };
  };
}

/** Every published variant, those of one product together. */
export const variantsByRange = byRange("prices", ({ first, last }): ListedVariant[] => {
  const { rows } = db.get<{ rows: string }>(sql`
    SELECT json_group_array(json_array(${COLUMNS})) AS rows FROM ${WITH_VARIANTS}
    WHERE products.id BETWEEN ${first} AND ${last} AND ${isPublished}
  `);
  return (JSON.parse(rows) as Row[]).map(rowReader());
});

export function asksOfVariants({ size, skinColor, minPrice, maxPrice }: Filters): boolean {
  return Boolean(size?.length || skinColor?.length) || (minPrice ?? maxPrice) !== undefined;
}

export function variantTest(filters: Filters): (variant: ListedVariant) => boolean {
  const { size = [], skinColor = [], minPrice = 0, maxPrice = Infinity } = filters;
  return (variant) =>
    variant.price >= minPrice &&
    variant.price <= maxPrice &&
    (size.length === 0 || size.includes(variant.size)) &&
    (skinColor.length === 0 || skinColor.includes(variant.skinColor));
}

/** Gives each card the price of its variants that pass, and marks it when those are sold out. */
export function asFiltered(cards: ProductCard[], filters: Filters): ProductCard[] {
  const ids = JSON.stringify(cards.map(({ id }) => id));
  const read = rowReader();
  const passing = db
    .values<[units: number, ...Row]>(
      sql`SELECT ${sellable}, ${COLUMNS} FROM ${WITH_VARIANTS}
        CROSS JOIN stock_items ON stock_items.id = variants.stock_item_id
        WHERE products.id IN (SELECT value FROM json_each(${ids}))`,
    )
    .map(([units, ...row]) => ({ units, ...read(row) }))
    .filter(variantTest(filters))
    .sort((a, b) => a.price - b.price);

  return cards.map((card) => {
    const own = passing.filter(({ productId }) => productId === card.id);
    const { price, originalPrice } = own[0] ?? card;
    return {
      ...card,
      price,
      originalPrice,
      priceVaries: own.some((variant) => variant.price !== price),
      soldOut: own.every(({ units }) => units <= 0),
    };
  });
}
