import { formatNaira, percentOf, sum, type Kobo } from "../money";
import { fold } from "../text";

/** The products that a promotion is for: those that match any one of these lists. */
export interface Scope {
  productIds: number[];
  categoryIds: number[];
  brands: string[];
}

/** What a code or an automatic rule gives. It has at most one of the first three. */
export interface Promotion {
  percent: number | null;
  amount: Kobo | null;
  /** One unit is free for every this many, and the free ones are the cheapest. */
  buyCount: number | null;
  /** Within Nigeria. */
  freeDelivery: boolean;
  /** Null means every item. */
  scope: Scope | null;
}

/** A promotion as the owner sets it up. It has a code, or else a name and applies by itself. */
export interface PromotionTerms extends Promotion {
  code: string | null;
  name: string | null;
  firstOrderOnly: boolean;
  minimum: Kobo;
  startsAt: number | null;
  /** The midnight after its last day. */
  endsAt: number | null;
  totalLimit: number | null;
  customerLimit: number | null;
  active: boolean;
}

export type PromotionState = "Active" | "Off" | "Scheduled" | "Expired" | "Used up";

interface Units {
  price: Kobo;
  quantity: number;
}

/** A line, with what a scope asks of its product. */
export interface ScopedLine extends Units {
  productId?: number;
  categoryId?: number | null;
  brand?: string;
  isOneOff?: boolean;
}

export const priceOf = (lines: Units[]) => sum(lines.map((line) => line.price * line.quantity));

export function covers({ scope, buyCount }: Promotion, line: ScopedLine): boolean {
  // Gift wrap must not count as one of three, and then be the one that is free.
  if (line.isOneOff) return scope === null && buyCount === null;
  return (
    scope === null ||
    scope.productIds.some((id) => id === line.productId) ||
    scope.categoryIds.some((id) => id === line.categoryId) ||
    scope.brands.some((brand) => fold(brand) === fold(line.brand ?? ""))
  );
}

export const coveredBy = <Line extends ScopedLine>(promotion: Promotion, lines: Line[]) =>
  lines.filter((line) => covers(promotion, line));

function priceOfCheapest(count: number, lines: Units[]): Kobo {
  let left = count;
  const free = [...lines]
    .sort((a, b) => a.price - b.price)
    .map(({ price, quantity }) => {
      const taken = Math.min(left, quantity);
      left -= taken;
      return { price, quantity: taken };
    });
  return priceOf(free);
}

/** What it takes off the lines that it covers. */
export function amountOff({ percent, amount, buyCount }: Promotion, covered: Units[]): Kobo {
  if (buyCount !== null) {
    const units = sum(covered.map((line) => line.quantity));
    return priceOfCheapest(Math.floor(units / buyCount), covered);
  }
  return Math.min(priceOf(covered), amount ?? percentOf(priceOf(covered), percent ?? 0));
}

/** "10% off and free delivery" */
export function describeReward({ percent, amount, buyCount, freeDelivery }: Promotion): string {
  const parts = [
    percent !== null && `${percent}% off`,
    amount !== null && `${formatNaira(amount)} off`,
    buyCount !== null && `the cheapest of ${buyCount} free`,
    freeDelivery && "free delivery",
  ];
  return parts.filter(Boolean).join(" and ");
}

/** The address that applies a code, and then leads to a page of the shop. */
export function codePath(code: string, page?: string): string {
  return `/discount/${code}${page ? `?${new URLSearchParams({ redirect: page })}` : ""}`;
}

/** What staff have settled with a customer, off the items. */
export type AgreedDiscount = { amount: Kobo } | { percent: number };
