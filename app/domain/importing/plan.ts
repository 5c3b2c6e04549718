import { MOST_VARIANTS } from "~/lib/catalogue/products";
import { now } from "~/lib/clock";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { Refusal } from "~/lib/refusal";
import { getProduct, type ProductRow } from "../catalogue/products";
import { allVariantsOf } from "../catalogue/variants";
import type { Match } from "./match";
import { optionsOf, pairVariants, type Pair, type Stored } from "./pair-variants";
import { planPrices } from "./prices";

export type Plan = ReturnType<typeof planProduct>;

/** Where a row's SKU and count go: on the product when it speaks for all of it, else on its variant. */
function placeFigures(
  { row, stored }: Pair,
  isWhole: boolean,
  product?: ProductRow,
  sharedSku?: string,
) {
  const hasOwnSku = (stored?.sku ?? null) !== null;
  const hasOwnCount = stored !== undefined && stored.stockItemId !== product?.stockItemId;
  const isProductSku = !hasOwnSku && (isWhole || row?.sku === sharedSku);
  return {
    sku: (isProductSku ? undefined : row?.sku) ?? stored?.sku ?? null,
    cost: row?.cost ?? stored?.cost ?? null,
    count: isWhole && !hasOwnCount ? undefined : row?.stock,
  };
}

function planVariants(incoming: IncomingProduct, stored?: Stored, variantId?: number) {
  const product = stored?.product;
  const pairs = pairVariants(incoming, stored, variantId);
  if (pairs.length > MOST_VARIANTS)
    throw new Refusal(`A product can have ${MOST_VARIANTS} variants at most`);

  const [row] = incoming.variants;
  const isWhole = variantId === undefined && Object.keys(row?.choice ?? {}).length === 0;
  const sku = incoming.sku ?? product?.sku;
  const prices = planPrices(pairs, incoming, product);
  const variants = pairs.map((pair, index) => ({
    choice: pair.choice,
    stored: pair.stored,
    ...prices.own[index],
    // A product's SKU must not replace those of its variants.
    ...placeFigures(
      isWhole && pairs.length > 1 ? { ...pair, row: row && { ...row, sku: undefined } } : pair,
      isWhole,
      product,
      sku,
    ),
  }));

  const isTaken = (value: unknown, name: "sku" | "count") =>
    !isWhole || (variants.length === 1 && variants[0]?.[name] === value);
  return {
    prices,
    variants,
    options: optionsOf(pairs, product?.options),
    sku: incoming.sku ?? (isTaken(row?.sku, "sku") ? undefined : row?.sku) ?? product?.sku ?? "",
    sharedCount: (isTaken(row?.stock, "count") ? undefined : row?.stock) ?? incoming.sharedStock,
  };
}

function checkSaleDates({ details, line, warnings }: IncomingProduct, product?: ProductRow): void {
  const { saleStartsAt = null, saleEndsAt = null } = { ...product, ...details };
  if (saleEndsAt === null) return;
  if ((saleStartsAt ?? 0) >= saleEndsAt) throw new Refusal("The sale ends before it starts");
  if (saleEndsAt <= now())
    warnings.push({ line, message: "The sale is over, so the regular price is charged" });
}

/** Works out what a product will be, and writes nothing. Throws a `Refusal` to skip it. */
export function planProduct(incoming: IncomingProduct, match: Match) {
  const { productId, variantId, slug = "" } = match;
  const product = productId === undefined ? undefined : getProduct(productId);
  const stored = product && { product, variants: allVariantsOf(product.id) };

  // A row for one variant is likely to be called "Shea Butter 250 ml".
  const isPart = variantId !== undefined && product?.options.length !== 0;
  const name = (isPart ? undefined : incoming.name) ?? product?.name;
  if (!name) throw new Refusal("Name is empty, and no product in the shop has this handle or SKU");
  checkSaleDates(incoming, product);

  const { prices, variants, options, sku, sharedCount } = planVariants(incoming, stored, variantId);
  if (prices.lacksPrice) {
    incoming.warnings.push({
      line: incoming.line,
      message: `${name} lacks a price, so it is a draft`,
    });
  }
  const draft = prices.lacksPrice || (incoming.details.draft ?? product?.draft ?? false);
  const fields = { ...incoming.details, ...prices.shared, name, sku, options, draft };
  return { stored, slug, fields, variants, sharedCount, prices };
}
