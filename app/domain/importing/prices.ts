import type { Prices } from "~/lib/catalogue/products";
import { samePrices } from "~/lib/catalogue/repricing";
import { isSaleOn, pricesOf } from "~/lib/catalogue/sale-prices";
import type { IncomingProduct, IncomingVariant } from "~/lib/importing/incoming";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { ProductRow } from "../catalogue/products";
import type { Pair } from "./pair-variants";

const UNPRICED: Prices = { price: 0, salePrice: null };
const SHARED = { price: null, salePrice: null };

/** Below the regular price of a running sale it is the sale price; otherwise it is the price. */
function charging(charged: number, before: Prices, product?: ProductRow): Prices {
  const isOnSale = product && before.salePrice !== null && isSaleOn(product);
  if (isOnSale && charged > 0 && charged < before.price) return { ...before, salePrice: charged };
  return { price: charged, salePrice: isOnSale ? null : before.salePrice };
}

function merged(
  row: IncomingVariant,
  before: Prices,
  incoming: IncomingProduct,
  product?: ProductRow,
): Prices {
  const kept = row.charged === undefined ? before : charging(row.charged, before, product);
  const price = row.price ?? kept.price;
  const salePrice = (row.salePrice ?? kept.salePrice) || null;
  if (salePrice === null || salePrice < price) return { price, salePrice };

  const words = `sale price of ${formatNaira(salePrice)} is not below the price of ${formatNaira(price)}`;
  if (row.salePrice === undefined) {
    incoming.warnings.push({ line: row.line, message: `The stored ${words}, so the sale ends` });
  } else if (salePrice > price && price > 0) {
    throw new Refusal(`The ${words}`);
  }
  return { price, salePrice: null };
}

const cheapest = (all: { after: Prices }[]) =>
  all.map(({ after }) => after).sort((a, b) => (a.price || Infinity) - (b.price || Infinity))[0];

/** The product's prices and each variant's, which are null where it can share the product's. */
export function planPrices(pairs: Pair[], incoming: IncomingProduct, product?: ProductRow) {
  const base = product ? pricesOf(product, SHARED) : UNPRICED;
  const all = pairs.map(({ row, stored }) => {
    const before = stored ? pricesOf(base, stored) : base;
    const after = row ? merged(row, before, incoming, product) : before;
    return { before, after, shares: (stored?.price ?? null) === null };
  });

  const sharing = all.filter(({ shares }) => shares);
  const isUnchanged = all.every(({ before, after }) => samePrices(before, after));
  const stays =
    isUnchanged || (base.price > 0 && sharing.some(({ after }) => samePrices(after, base)));
  const shared = stays ? base : (cheapest(sharing) ?? cheapest(all) ?? base);

  // A price that the owner has already published as ₦0 is theirs to keep.
  const isPublished = product?.draft === false;
  return {
    shared,
    own: all.map(({ after, shares }) => (shares && samePrices(after, shared) ? SHARED : after)),
    lowest: cheapest(all)?.price,
    lowestBefore: product && Math.min(...all.map(({ before }) => before.price)),
    lacksPrice: all.some(
      ({ before, after }) => after.price === 0 && !(isPublished && before.price === 0),
    ),
  };
}
