import { formatNaira, fractionOf, percentOf, type Kobo } from "../money";
import type { Prices } from "./products";
import type { Sale, SaleDates } from "./sale-prices";

export const METHODS = {
  raisePercent: "Raise by a percent",
  lowerPercent: "Lower by a percent",
  raiseAmount: "Raise by an amount",
  lowerAmount: "Lower by an amount",
  margin: "Set a margin over cost",
};

export type Method = keyof typeof METHODS;

export interface RepricingRule extends SaleDates {
  category?: string;
  brand?: string;
  /** Ids of products ticked in the list. */
  product?: number[];
  /** Which price the result becomes. */
  target: "price" | "sale";
  method: Method;
  /** Kobo for an amount, and otherwise a percent. */
  figure: number;
  roundTo: Kobo;
}

/** All that a repricing does to one product, which is also all that undoing it needs. */
export interface ProductRepricing {
  productId: number;
  /** Regular prices, each under the key that a sale would give it. */
  prices: { key: number; before: Kobo; after: Kobo }[];
  /** Those of its sales that change. */
  sales: Record<Side, Sale[]>;
}

/** As release 1 stored it, when a product had one sale. */
export interface ReleasedRepricing {
  productId: number;
  moves: ({ variantId: number | null } & Record<Side, Prices>)[];
  dates?: Record<Side, SaleDates>;
}

export type StoredRepricing = ProductRepricing | ReleasedRepricing;

export type Side = "before" | "after";

export interface RepricingLine {
  id: string;
  productId: number;
  name: string;
  before: Prices;
  /** Null when the price is left alone, for the reason in `note`. */
  after: Prices | null;
  note: string;
}

export const samePrices = (a: Prices, b: Prices) =>
  a.price === b.price && a.salePrice === b.salePrice;

/** "₦5,000", or "₦5,000 (sale ₦4,000)" */
export function describePrices({ price, salePrice }: Prices): string {
  return formatNaira(price) + (salePrice === null ? "" : ` (sale ${formatNaira(salePrice)})`);
}

const nearest = (amount: Kobo, step: Kobo) => Math.round(amount / step) * step;

/** Margin is a share of the price. It is rounded up, so that the target is always met. */
function priceForMargin(cost: Kobo, { figure, roundTo }: RepricingRule): Kobo {
  const costShare = 10_000 - Math.round(figure * 100);
  return Math.ceil((cost * 10_000) / (costShare * roundTo)) * roundTo;
}

function movedBy(price: Kobo, { method, figure, roundTo }: RepricingRule): Kobo {
  const sign = method.startsWith("raise") ? 1 : -1;
  const exact = method.endsWith("Percent")
    ? percentOf(price, 100 + sign * figure)
    : price + sign * figure;
  const rounded = nearest(exact, roundTo);
  // Rounding must never turn a rise into a cut, or a cut into a rise.
  return Math.sign(rounded - price) === sign ? rounded : price;
}

/** The prices that a rule gives, or in words why it leaves these alone. */
export function reprice(before: Prices, cost: Kobo | null, rule: RepricingRule): Prices | string {
  if (rule.method === "margin" && !cost) return "It has no cost";
  const result =
    rule.method === "margin" ? priceForMargin(cost ?? 0, rule) : movedBy(before.price, rule);
  if (result <= 0) return "It would cost nothing";

  if (rule.target === "sale") {
    return result < before.price ? { ...before, salePrice: result } : "It would be no cheaper";
  }
  if (result === before.price) return "It comes to the same price";
  if (before.salePrice === null) return { price: result, salePrice: null };

  // A sale keeps its share off the new price.
  const salePrice = nearest(fractionOf(before.salePrice, result, before.price), rule.roundTo);
  return { price: result, salePrice: salePrice > 0 && salePrice < result ? salePrice : null };
}
