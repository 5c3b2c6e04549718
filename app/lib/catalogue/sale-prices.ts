import { DAY, now } from "../clock";
import { formatDate } from "../dates";
import type { Kobo } from "../money";
import type { Prices, PriceTag } from "./products";

/** Null leaves that end open. */
export interface SaleDates {
  saleStartsAt: number | null;
  /** The midnight after its last day. */
  saleEndsAt: number | null;
}

/** In place of a variant's id: every variant that has no price of its own. */
export const SHARED_PRICE = 0;

/** One of a product's sales. No two of them have the same dates. */
export interface Sale extends SaleDates {
  /** By variant id, or `SHARED_PRICE`. */
  prices: Record<number, Kobo>;
}

export const UNDATED: SaleDates = { saleStartsAt: null, saleEndsAt: null };

export const datesOf = ({ saleStartsAt, saleEndsAt }: SaleDates) => ({ saleStartsAt, saleEndsAt });

export const haveSameDates = (a: SaleDates, b: SaleDates) =>
  a.saleStartsAt === b.saleStartsAt && a.saleEndsAt === b.saleEndsAt;

const startOf = ({ saleStartsAt }: SaleDates) => saleStartsAt ?? -Infinity;
const endOf = ({ saleEndsAt }: SaleDates) => saleEndsAt ?? Infinity;

export const isSaleOver = (dates: SaleDates) => endOf(dates) <= now();
export const isSaleAhead = (dates: SaleDates) => startOf(dates) > now();
export const isSaleOn = (dates: SaleDates) => !isSaleAhead(dates) && !isSaleOver(dates);

export const overlap = (a: SaleDates, b: SaleDates) =>
  Math.max(startOf(a), startOf(b), now()) < Math.min(endOf(a), endOf(b));

/** The sale that a form or a file with room for one shows: the best that is on, or else the next. */
export function mainSale<One extends Sale>(sales: One[]): One | undefined {
  const lowest = ({ prices }: Sale) => Math.min(...Object.values(prices), Number.MAX_SAFE_INTEGER);
  const [best] = sales.filter(isSaleOn).sort((a, b) => lowest(a) - lowest(b));
  return best ?? sales.filter(isSaleAhead).sort((a, b) => startOf(a) - startOf(b))[0];
}

/** Where a sale keeps this variant's price. One with a price of its own ignores the product's. */
export const priceKey = (variant: { id: number; price: Kobo | null }) =>
  variant.price === null ? SHARED_PRICE : variant.id;

/** A sale price counts only while it is below the regular one. */
export function priceTag({ price, salePrice }: Prices): PriceTag {
  return salePrice !== null && salePrice < price
    ? { price: salePrice, originalPrice: price }
    : { price, originalPrice: null };
}

/** "from 1 Jan 2027 until 7 Jan 2027", or nothing for a sale without dates. */
export function describeSaleDates({ saleStartsAt, saleEndsAt }: SaleDates): string {
  const from = saleStartsAt === null ? "" : `from ${formatDate(saleStartsAt)}`;
  const until = saleEndsAt === null ? "" : `until ${formatDate(saleEndsAt - DAY)}`;
  return `${from} ${until}`.trim();
}

/** "sale until 7 Jan 2027" */
export const saleName = (dates: SaleDates) => `sale ${describeSaleDates(dates)}`.trim();

export interface SaleOnShow extends SaleDates {
  id: number;
  isOn: boolean;
  isOverlapped: boolean;
  /** Null while it makes no variant cheaper. */
  range: { lowest: Kobo; highest: Kobo } | null;
}
