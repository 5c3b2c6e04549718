import {
  amountOff,
  coveredBy,
  priceOf,
  type Promotion,
  type ScopedLine,
} from "~/lib/buying/promotions";
import { now } from "~/lib/clock";
import { formatNaira, percentOf, sum, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { joinedCustomer, type CustomerRow } from "../customers/records";
import {
  automaticRules,
  findCode,
  labelOf,
  minimumSpend,
  promotionOf,
  type Discount,
} from "./discounts";
import { describeScope } from "./scope";
import { limitReached, whyNotFirstOrder, type CustomerKeys } from "./uses";

/** One discount that some lines could have. Discounts never add up, so a quote takes the best. */
export interface Offer {
  id: number | null;
  label: string;
  amount: Kobo;
  promotion: Promotion | null;
  /** For a percentage that is no promotion's. */
  percent: number | null;
}

/** Why this customer cannot have the discount, whatever they buy. */
export function whyNotOpen(discount: Discount, customer: CustomerKeys): string | undefined {
  if (discount.startsAt !== null && now() < discount.startsAt) return "This code is not valid yet";
  if (discount.endsAt !== null && now() >= discount.endsAt) return "This code has expired";
  return limitReached(discount, customer) ?? whyNotFirstOrder(discount, customer);
}

/** Why these lines do not earn the discount. */
export function whyNotEarned(discount: Discount, lines: ScopedLine[]): string | undefined {
  const { scope, buyCount, minimum } = discount;
  const covered = coveredBy(discount, lines);
  if (scope && covered.length === 0) return `This code is only for ${describeScope(scope)}`;
  if (priceOf(covered) < minimumSpend(discount)) {
    const least = `${formatNaira(minimum)} or more`;
    return `This code needs ${scope ? `${least} of ${describeScope(scope)}` : `an order of ${least}`}`;
  }
  if (sum(covered.map((line) => line.quantity)) >= (buyCount ?? 0)) return undefined;
  return `This code needs ${buyCount} items${scope ? ` from ${describeScope(scope)}` : ""}`;
}

export function toOffer(discount: Discount, lines: ScopedLine[]): Offer {
  return {
    id: discount.id,
    label: labelOf(discount),
    amount: amountOff(discount, coveredBy(discount, lines)),
    promotion: promotionOf(discount),
    percent: null,
  };
}

export function activeCode(code: string): Discount {
  const discount = findCode(code);
  if (!discount?.active) throw new Refusal("We do not know this code", { field: "code" });
  return discount;
}

/** As `whyNotOpen`, except that a code which starts on a later day passes. */
export const whyNeverUsable = (discount: Discount, customer: CustomerKeys) =>
  whyNotOpen({ ...discount, startsAt: null }, customer);

function redeem(code: string, lines: ScopedLine[], customer: CustomerKeys): Discount {
  const discount = activeCode(code);
  const objection = whyNotOpen(discount, customer) ?? whyNotEarned(discount, lines);
  if (objection) throw new Refusal(objection, { field: "code" });
  return discount;
}

/** A reseller's, from the record that staff picked or else from a joined login's. */
export function resellerOffer(lines: ScopedLine[], userId: number | null, record?: CustomerRow) {
  const percent = (record ?? joinedCustomer(userId))?.discountPercent ?? 0;
  const amount = percentOf(priceOf(lines), percent);
  return { id: null, label: `Standing ${percent}%`, amount, promotion: null, percent };
}

/** The automatic ones come first, so that a code that does no better is not used up. */
export function offersOn(lines: ScopedLine[], customer: CustomerKeys, code?: string): Offer[] {
  const earned = automaticRules().filter(
    (rule) => !whyNotEarned(rule, lines) && !whyNotOpen(rule, customer),
  );
  if (code) earned.push(redeem(code, lines, customer));
  return earned.map((discount) => toOffer(discount, lines));
}
