import { DAY, now } from "../clock";
import { formatDate } from "../dates";
import type { Kobo } from "../money";
import type { Prices, PriceTag } from "./products";

/** When a product's sale prices, and its variants', are charged. Null leaves that end open. */
export interface SaleDates {
  saleStartsAt: number | null;
  /** The midnight after its last day. */
  saleEndsAt: number | null;
}

export function isSaleOn({ saleStartsAt, saleEndsAt }: SaleDates): boolean {
  const time = now();
  return (saleStartsAt ?? time) <= time && time < (saleEndsAt ?? Infinity);
}

interface OwnPrices {
  price: Kobo | null;
  salePrice: Kobo | null;
}

/** A variant with a price of its own ignores its product's price and sale price alike. */
export function pricesOf(product: Prices, variant: OwnPrices): Prices {
  return variant.price === null
    ? { price: product.price, salePrice: product.salePrice }
    : { price: variant.price, salePrice: variant.salePrice };
}

/** What a variant sells for at this moment. */
export function priceTag(product: Prices & SaleDates, variant: OwnPrices): PriceTag {
  const { price, salePrice } = pricesOf(product, variant);
  return salePrice !== null && isSaleOn(product)
    ? { price: salePrice, originalPrice: price }
    : { price, originalPrice: null };
}

/** "from 1 Jan 2027 until 7 Jan 2027", or nothing for a sale without dates. */
export function describeSaleDates({ saleStartsAt, saleEndsAt }: SaleDates): string {
  const from = saleStartsAt === null ? "" : `from ${formatDate(saleStartsAt)}`;
  const until = saleEndsAt === null ? "" : `until ${formatDate(saleEndsAt - DAY)}`;
  return `${from} ${until}`.trim();
}
