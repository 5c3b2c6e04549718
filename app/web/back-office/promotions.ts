import { namesToType } from "~/domain/catalogue/named";
import type { PromotionTerms } from "~/lib/buying/promotions";
import { typedList } from "~/lib/catalogue/typed-list";
import { formatDay } from "~/lib/dates";
import { typedNaira } from "~/lib/money";
import type { Refusal } from "~/lib/refusal";
import { keepOthersChanges } from "../stale-forms";

/** A code or a rule as its form holds it. */
export function promotionValues({ scope, ...terms }: PromotionTerms) {
  const { code, name, freeDelivery, firstOrderOnly, active } = terms;
  return {
    code,
    name,
    percent: terms.percent?.toString(),
    amount: typedNaira(terms.amount),
    buyCount: terms.buyCount?.toString(),
    freeDelivery,
    categories: scope?.categoryIds.map(String) ?? [],
    brands: typedList(scope?.brands ?? []),
    products: namesToType(scope?.productIds ?? []).join("\n"),
    firstOrderOnly,
    minimum: typedNaira(terms.minimum || null),
    startsAt: terms.startsAt === null ? "" : formatDay(terms.startsAt),
    endsAt: terms.endsAt === null ? "" : formatDay(terms.endsAt - 1),
    totalLimit: terms.totalLimit?.toString(),
    customerLimit: terms.customerLimit?.toString(),
    active,
  };
}

/** The form once had no such fields. A program written then must not lift a code's limits. */
const NEWER_FIELDS = [
  "buyCount",
  "freeDelivery",
  "categories",
  "brands",
  "products",
  "firstOrderOnly",
];

export function keepWhatWasNotChanged(form: FormData, was: PromotionTerms): Refusal[] {
  const unknown = form.has("opened") ? [] : NEWER_FIELDS.filter((name) => !form.has(name));
  return keepOthersChanges(form, promotionValues(was), unknown);
}
