import type { Prices } from "~/lib/catalogue/products";
import { samePrices } from "~/lib/catalogue/repricing";
import {
  type Sale,
  type SaleDates,
  haveSameDates,
  UNDATED,
  mainSale,
  isSaleOn,
  isSaleOver,
  SHARED_PRICE,
} from "~/lib/catalogue/sale-prices";
import type { IncomingProduct, IncomingVariant } from "~/lib/importing/incoming";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { pricesOf, type EditableProduct } from "../catalogue/editing/editable";
import { saleDated, saleMeant, setSalePrice } from "../catalogue/editing/sale-edits";
import type { Pair } from "./pair-variants";

const SALE_IS_OVER = "The sale is over, so its price was left out";

/** The dates of the product as a whole, or else of its first variant that has any. */
function mainDates({ details, variants }: IncomingProduct): SaleDates {
  const { saleStartsAt = null, saleEndsAt = null } = details;
  const dates = { saleStartsAt, saleEndsAt };
  const first = variants.find(({ saleDates }) => saleDates)?.saleDates;
  return haveSameDates(dates, UNDATED) ? (first ?? dates) : dates;
}

/** The sale that a file's sale prices are for: the one with their dates, or else what is on now. */
function saleIn(
  dates: SaleDates,
  { line, warnings }: Pick<IncomingProduct, "line" | "warnings">,
  product: EditableProduct,
): Sale {
  if (haveSameDates(dates, UNDATED)) {
    return mainSale(product.sales.filter(isSaleOn)) ?? saleDated(product, UNDATED);
  }
  if ((dates.saleStartsAt ?? 0) >= (dates.saleEndsAt ?? Infinity))
    throw new Refusal("The sale ends before it starts");
  if (!isSaleOver(dates)) return saleMeant(product, dates, true);

  warnings.push({ line, message: SALE_IS_OVER });
  return { ...dates, prices: {} };
}

/** Below the regular price of a running sale it is the sale price; otherwise it is the price. */
function charging(charged: number, before: Prices, sale: Sale): Prices {
  const isOnSale = before.salePrice !== null && isSaleOn(sale);
  if (isOnSale && charged > 0 && charged < before.price) return { ...before, salePrice: charged };
  return { price: charged, salePrice: isOnSale ? null : before.salePrice };
}

function merged(
  row: IncomingVariant,
  before: Prices,
  sale: Sale,
  { warnings }: IncomingProduct,
): Prices {
  const kept = row.charged === undefined ? before : charging(row.charged, before, sale);
  const price = row.price ?? kept.price;
  const salePrice = (row.salePrice ?? kept.salePrice) || null;
  if (salePrice === null || salePrice < price) return { price, salePrice };

  const words = `sale price of ${formatNaira(salePrice)} is not below the price of ${formatNaira(price)}`;
  if (row.salePrice === undefined) {
    warnings.push({ line: row.line, message: `The stored ${words}, so the sale ends` });
  } else if (salePrice > price && price > 0) {
    throw new Refusal(`The ${words}`);
  }
  return { price, salePrice: null };
}

const cheapest = (all: { after: Prices }[]) =>
  all.map(({ after }) => after).sort((a, b) => (a.price || Infinity) - (b.price || Infinity))[0];

/** A variant whose sale has other dates than its product's. Only a price of its own can have that. */
function setOwnSale(
  product: EditableProduct,
  { row, variant }: Pair,
  { warnings }: IncomingProduct,
): void {
  if (!row?.saleDates || !row.salePrice) return;
  const { line, saleDates, salePrice } = row;
  if (isSaleOver(saleDates)) return void warnings.push({ line, message: SALE_IS_OVER });

  variant.price ??= product.price;
  setSalePrice(
    saleDated(product, saleDates),
    variant.id,
    { price: variant.price, salePrice },
    "salePrice",
  );
}

/** Variants share the product's prices wherever they can. Answers whether any is left without one. */
export function setPrices(
  product: EditableProduct,
  pairs: Pair[],
  incoming: IncomingProduct,
): boolean {
  const dates = mainDates(incoming);
  const sale = saleIn(dates, incoming, product);
  const apart = pairs.filter(({ row }) => row?.saleDates && !haveSameDates(row.saleDates, dates));
  const base = { price: product.price, salePrice: sale.prices[SHARED_PRICE] ?? null };
  const all = pairs.map((pair) => {
    const { variant } = pair;
    const row = pair.row && apart.includes(pair) ? { ...pair.row, salePrice: 0 } : pair.row;
    const before = pricesOf(product, variant, sale);
    return { variant, before, after: row ? merged(row, before, sale, incoming) : before };
  });

  const sharing = all.filter(({ variant }) => variant.price === null);
  const isUnchanged = all.every(({ before, after }) => samePrices(before, after));
  const stays =
    isUnchanged || (base.price > 0 && sharing.some(({ after }) => samePrices(after, base)));
  const shared = stays ? base : (cheapest(sharing) ?? cheapest(all) ?? base);
  if (!stays) {
    product.price = shared.price;
    setSalePrice(sale, SHARED_PRICE, shared, "salePrice");
  }
  for (const { variant, before, after } of all) {
    const isSettled =
      variant.price === null ? samePrices(after, shared) : samePrices(after, before);
    if (isSettled) continue;
    variant.price = after.price;
    setSalePrice(sale, variant.id, after, "salePrice");
  }

  for (const pair of apart) setOwnSale(product, pair, incoming);

  // A price that the owner has already published as ₦0 is theirs to keep.
  const isPublished = product.id !== undefined && !product.draft;
  return all.some(({ before, after }) => after.price === 0 && !(isPublished && before.price === 0));
}
