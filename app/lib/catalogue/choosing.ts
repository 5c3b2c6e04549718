import { withoutInvisibleMarks } from "../invisible-marks";
import {
  productPath,
  type Choice,
  type PriceTag,
  type ProductOption,
  type VariantDetail,
} from "./products";

/** The value picked for each of a product's options, in order; undefined where none is yet. */
export type Picks = (string | undefined)[];

export const optionField = (position: number) => `option${position}`;

/** A product's page with this variant chosen. A choice keeps the order of its product's options. */
export function variantPath(product: { slug: string }, choice: Choice): string {
  const picks = Object.values(choice).map((value, position) => [optionField(position), value]);
  return productPath(product) + (picks.length > 0 ? `?${new URLSearchParams(picks)}` : "");
}

/** Reads picks from a form or an address. An option with one value needs no choosing. */
export function picksFrom(fields: FormData | URLSearchParams, options: ProductOption[]): Picks {
  return options.map(({ values }, position) => {
    const picked = withoutInvisibleMarks(String(fields.get(optionField(position)) ?? ""));
    return values.find((value) => values.length === 1 || withoutInvisibleMarks(value) === picked);
  });
}

/** The variants that the picks so far could still lead to. */
export function variantsFor(
  { options, variants }: { options: ProductOption[]; variants: VariantDetail[] },
  picks: Picks,
): VariantDetail[] {
  return variants.filter(({ choice }) =>
    options.every(({ name }, position) => [undefined, choice[name]].includes(picks[position])),
  );
}

export function isSoldOut(variants: VariantDetail[]): boolean {
  return variants.every((variant) => variant.available === 0);
}

export function lowestPrice(variants: VariantDetail[]): PriceTag & { varies: boolean } {
  const [{ price, originalPrice } = { price: 0, originalPrice: null }] = [...variants].sort(
    (a, b) => a.price - b.price,
  );
  return { price, originalPrice, varies: variants.some((variant) => variant.price !== price) };
}

/** The key of the picture that these variants agree on, if they do. */
export function pictureOf(variants: VariantDetail[]): string | null {
  const [key = null, ...others] = new Set(variants.flatMap(({ pictureKey }) => pictureKey ?? []));
  return others.length === 0 ? key : null;
}
