import { and, eq, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products, stockItems, variants } from "~/db/schema";
import { SKIN_COLOUR, type Choice } from "~/lib/catalogue/products";
import { priceTag } from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import { slugify } from "~/lib/text";
import { available, NO_CART } from "../stock/availability";
import { nextExpiry, sellable } from "../stock/sellable";
import { noteStockOf } from "../storefront/watch";
import { pricesNow } from "./sales";
import { isOffered } from "./variants";

/** A variant as a customer can have it now. It carries the cost, so it never leaves the server. */
export type PricedVariant = ReturnType<typeof toPricedVariant>;

function variantsWhere(condition: SQL | undefined) {
  return db
    .select({
      variant: variants,
      product: {
        slug: products.slug,
        name: products.name,
        sku: products.sku,
        brand: products.brand,
        categoryId: products.categoryId,
        pictures: products.pictures,
        draft: products.draft,
        archivedAt: products.archivedAt,
        isOneOff: products.isOneOff,
      },
      prices: pricesNow,
      onHand: stockItems.onHand,
      sellable,
      available,
      expiresAt: nextExpiry,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .innerJoin(stockItems, eq(stockItems.id, variants.stockItemId))
    .where(condition)
    .orderBy(variants.position)
    .prepare();
}

const byVariant = prepared(() => variantsWhere(eq(variants.id, sql.placeholder("id"))));
const byProduct = prepared(() =>
  variantsWhere(and(eq(variants.productId, sql.placeholder("id")), isOffered)),
);

type PricedRow = ReturnType<ReturnType<typeof variantsWhere>["all"]>[number];

function toPricedVariant({ variant, product, prices, ...stock }: PricedRow) {
  return {
    variantId: variant.id,
    productId: variant.productId,
    slug: product.slug,
    name: product.name,
    brand: product.brand,
    categoryId: product.categoryId,
    choice: variant.choice,
    sku: variant.sku ?? product.sku,
    barcode: variant.barcode,
    pictureKey: variant.pictureKey,
    picture:
      product.pictures.find(({ key }) => key === variant.pictureKey) ?? product.pictures[0] ?? null,
    ...priceTag(prices),
    cost: variant.cost,
    stockItemId: variant.stockItemId,
    ...stock,
    isOneOff: product.isOneOff,
    withdrawn: variant.archived || product.draft || product.archivedAt !== null,
  };
}

/** Answers for a withdrawn variant too: carts and orders may still hold one. */
export function findPricedVariant(variantId: number, cartId = NO_CART): PricedVariant | undefined {
  const row = byVariant().get({ id: variantId, cartId, now: now() });
  return row && toPricedVariant(row);
}

export function pricedVariant(variantId: number, cartId = NO_CART): PricedVariant {
  return existing(findPricedVariant(variantId, cartId), "Product");
}

/** A product's variants, even while it is a draft or deleted. */
export function pricedVariants(productId: number, cartId = NO_CART): PricedVariant[] {
  noteStockOf([productId]);
  return byProduct().all({ id: productId, cartId, now: now() }).map(toPricedVariant);
}

export function publishedVariants(productId: number, cartId = NO_CART): PricedVariant[] {
  return pricedVariants(productId, cartId).filter((variant) => !variant.withdrawn);
}

function missingChoiceMessage(optionNames: string[]): string {
  const words = optionNames.map((name) => (name === SKIN_COLOUR ? "color" : name.toLowerCase()));
  return `Please select a ${words.join(" and ")} before adding to cart`;
}

/** Finds the variant that a customer means. `pick` gives their value for each of the options. */
export function chooseVariant(
  productId: number,
  pick: (optionName: string, position: number) => string | undefined,
): number {
  const published = publishedVariants(productId);
  const names = Object.keys(existing(published[0], "Product").choice);
  const picked = names.map((name, position) => pick(name, position) ?? "");
  if (picked.includes("")) throw new Refusal(missingChoiceMessage(names));

  const matching = (read: (value: string) => string) => (variant: { choice: Choice }) =>
    Object.values(variant.choice).every(
      (value, index) => read(value) === read(picked[index] ?? ""),
    );
  const variant = published.find(matching(String)) ?? published.find(matching(slugify));
  if (!variant) throw new Refusal("This product does not come in that choice");
  return variant.variantId;
}
