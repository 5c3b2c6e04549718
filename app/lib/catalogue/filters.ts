import type { Kobo } from "../money";

export const SORTS = ["priceAsc", "priceDesc", "popular"] as const;
export const FACETS = ["collection", "skinColor", "size", "gender", "brand"] as const;

export type Sort = (typeof SORTS)[number];
export type Facet = (typeof FACETS)[number];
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

export type FilterChoices = Record<FilterGroup, FilterChoice[]>;

export const ALL_PRODUCTS = "/collections/all";

export function categoryPath(slug: string): string {
  return `${ALL_PRODUCTS}?category=${slug}`;
}

export function searchPath(search: string): string {
  return search ? `${ALL_PRODUCTS}?${new URLSearchParams({ search })}` : ALL_PRODUCTS;
}
