import type { Kobo } from "../money";
import { plainSlug, fold } from "../text";

export const SORTS = ["priceAsc", "priceDesc", "popular"] as const;
export const FACETS = ["collection", "skinColor", "size", "gender", "brand"] as const;
export const PRODUCT_FACETS = ["collection", "gender", "brand"] as const;

export type Sort = (typeof SORTS)[number];
export type Facet = (typeof FACETS)[number];
export type VariantFacet = Exclude<Facet, (typeof PRODUCT_FACETS)[number]>;
export type FilterGroup = "category" | Facet;

export const FILTER_GROUPS: FilterGroup[] = ["category", ...FACETS];

export const FILTER_LABELS: Record<FilterGroup, string> = {
  category: "Category",
  collection: "Collection",
  skinColor: "Skin colour",
  size: "Size",
  gender: "Gender",
  brand: "Brand",
};

/** A product must pass every filter that is given, and match any one value of each list. */
export interface Filters extends Partial<Record<FilterGroup, string[]>> {
  minPrice?: Kobo;
  maxPrice?: Kobo;
  search?: string;
  /** Without one, a search gives the best match first and a listing the newest. */
  sortBy?: Sort;
}

export interface FilterChoice {
  slug: string;
  label: string;
  /** How many products it finds along with the other groups' filters. */
  count: number;
  chosen: boolean;
}

export interface FilterChoices extends Record<FilterGroup, FilterChoice[]> {
  /** How many choices of a long list are not shown. */
  leftOut: Partial<Record<FilterGroup, number>>;
}

/** The parameter that asks for the whole of a long list of choices. */
export const SHOW_ALL = "showAll";

/** What stands for a label in an address. "250ml" and "250 ml" are one size. */
export function facetSlug(facet: Facet, label: string): string {
  const slug = plainSlug(label);
  if (facet === "size") return slug.replace(/(\d)([a-z])/g, "$1-$2");
  if (slug || facet !== "brand") return slug;
  // A brand in another alphabet keeps its own letters.
  return (fold(label).match(/[\p{L}\p{N}]+/gu) ?? []).join("-").normalize();
}

export const ALL_PRODUCTS = "/collections/all";

export function categoryPath(slug: string): string {
  return `${ALL_PRODUCTS}?category=${slug}`;
}

export function brandPath(slug: string): string {
  return `${ALL_PRODUCTS}?brand=${encodeURIComponent(slug)}`;
}

export function searchPath(search: string): string {
  return search ? `${ALL_PRODUCTS}?${new URLSearchParams({ search })}` : ALL_PRODUCTS;
}
