import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { describeReward, type PromotionTerms, type Scope } from "~/lib/buying/promotions";
import { describeSaleDates } from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { listCategories } from "../catalogue/categories";
import { productsNamed } from "../catalogue/named";
import { getProduct } from "../catalogue/products";

const MOST_NAMED = 3;
/** In letters. A cart has room for a line or two, and real products have long names. */
const LONGEST_LIST = 50;

/** "Hair, Sample brand or Shea Butter" */
export function describeScope({ categoryIds, brands, productIds }: Scope): string {
  const categories = categoryIds.length > 0 ? listCategories() : [];
  const names = [
    ...categories.filter(({ id }) => categoryIds.includes(id)).map(({ name }) => name),
    ...brands,
    ...productIds.slice(0, MOST_NAMED + 1).map((id) => getProduct(id).name),
  ];
  const fits = (at: number) =>
    at < MOST_NAMED && names.slice(0, at + 1).join().length <= LONGEST_LIST;
  const shown = names.filter((_, at) => at === 0 || fits(at));
  if (shown.length < names.length) shown.push("some others");
  const last = shown.pop() ?? "items that we no longer sell";
  return shown.length > 0 ? `${shown.join(", ")} or ${last}` : last;
}

/** "10% off for Hair when you spend ₦10,000 or more, until 7 Jan 2027" */
export function describeOffer(terms: PromotionTerms): string {
  const { scope, minimum, firstOrderOnly, startsAt, endsAt } = terms;
  const words = [
    describeReward(terms),
    scope && `for ${describeScope(scope)}`,
    minimum > 0 && `when you spend ${formatNaira(minimum)} or more`,
    firstOrderOnly && "on a first order",
  ];
  const saleStartsAt = startsAt !== null && startsAt > now() ? startsAt : null;
  const dates = describeSaleDates({ saleStartsAt, saleEndsAt: endsAt });
  return words.filter(Boolean).join(" ") + (dates && `, ${dates}`);
}

/** A scope as its form holds it. */
export interface TypedScope {
  categories: number[];
  brands: string[];
  products: string[];
}

/** As the catalogue spells them. One that the scope had already may no longer be on any product. */
function knownBrands(typed: string[], had: string[]): string[] {
  const inUse = db.values<[string]>(sql`SELECT DISTINCT brand FROM products`).flat();
  const spellings = new Map([...had, ...inUse].map((brand) => [fold(brand), brand]));
  return typed.map((brand) => {
    const known = spellings.get(fold(brand));
    if (!known) throw new Refusal(`No product has the brand “${brand}”`, { field: "brands" });
    return known;
  });
}

export function scopeFrom(typed: TypedScope, was: Scope | null = null): Scope | null {
  if (Object.values(typed).every((list) => list.length === 0)) return null;
  const known = [...listCategories().map(({ id }) => id), ...(was?.categoryIds ?? [])];
  if (typed.categories.some((id) => !known.includes(id))) {
    throw new Refusal("One of these categories has been deleted. Choose again.", {
      field: "categories",
    });
  }
  return {
    categoryIds: [...new Set(typed.categories)],
    brands: [...new Set(knownBrands(typed.brands, was?.brands ?? []))],
    productIds: productsNamed(typed.products, "products"),
  };
}
