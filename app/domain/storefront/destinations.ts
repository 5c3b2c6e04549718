import { ALL_PRODUCTS, brandPath, categoryPath, type Filters } from "~/lib/catalogue/filters";
import type { Category } from "~/lib/catalogue/products";
import { filtersFrom } from "~/lib/schemas/filters";
import { pagePath, POLICY_TITLES, type ShopLink } from "~/lib/storefront";
import { findCategory, listCategories } from "../catalogue/categories";
import { findProduct } from "../catalogue/detail";
import { valuesOf } from "../catalogue/listing/filter-in-memory";
import { listProductIds } from "../catalogue/listing/listing";
import { untilListingsChange } from "../catalogue/listing/memory";
import { listPages } from "../pages";
import { getSettings } from "../settings";

export const TESTIMONIALS: ShopLink = { label: "Testimonials", path: "/review" };

/** A listing that has products. */
export interface Listing extends ShopLink {
  group: "all" | "category" | "collection" | "brand";
  filters: Filters;
  count: number;
}

function readListings(categories: Category[]): Listing[] {
  const counts = new Map(valuesOf("category").map((one) => [one.key, one.productIds.length]));
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const facet = (group: "collection" | "brand", pathOf: (slug: string) => string) =>
    valuesOf(group).map(({ key, label, productIds }) => ({
      group,
      label,
      path: pathOf(key),
      filters: { [group]: [key] },
      count: productIds.length,
    }));

  const all: Listing[] = [
    { group: "all", label: "All Products", path: ALL_PRODUCTS, filters: {}, count: total },
    ...categories.map(({ id, slug, name }) => ({
      group: "category" as const,
      label: name,
      path: categoryPath(slug),
      filters: { category: [slug] },
      count: counts.get(String(id)) ?? 0,
    })),
    ...facet("collection", (slug) => `/collections/${slug}`),
    ...facet("brand", brandPath),
  ];
  return all.filter(({ count }) => count > 0);
}

/** By path. */
function stockedListings(): Map<string, Listing> {
  // Categories are part of the question, as they can be renamed without a product changing.
  const categories = listCategories();
  return untilListingsChange(
    ["listings", categories],
    () => new Map(readListings(categories).map((listing) => [listing.path, listing])),
  );
}

/** Every page that is worth a link today. */
export function destinations() {
  const listings = stockedListings();
  const ownPages = listPages()
    .filter(({ draft }) => !draft)
    .map((page) => ({ label: page.title, path: pagePath(page) }));
  const testimonials = getSettings("testimonials").tiles.length > 0 ? [TESTIMONIALS] : [];
  const policies = Object.entries(POLICY_TITLES).map(([name, label]) => ({
    label,
    path: `/${name}`,
  }));
  return { listings, ownPages, testimonials, pages: [...ownPages, ...testimonials, ...policies] };
}

export type Destinations = ReturnType<typeof destinations>;

function hasProducts(name: string, params: URLSearchParams): boolean {
  const { filters } = filtersFrom(params);
  if (name !== "all") filters[findCategory(name) ? "category" : "collection"] = [name];
  return listProductIds(filters, { page: 1, size: 1 }).total > 0;
}

/** For a link that the owner typed, which may be any address in the shop. */
export function leadsSomewhere(path: string, { listings, pages }: Destinations): boolean {
  if (listings.has(path)) return true;
  const { pathname, searchParams } = new URL(path, "http://shop");
  const [, section, name = ""] = pathname.split("/");
  if (section === "product") return findProduct(name) !== undefined;
  if (section === "collections") {
    return name === "products" ? listings.size > 0 : hasProducts(name, searchParams);
  }
  const isOptional = section === "pages" || pathname === TESTIMONIALS.path;
  return !isOptional || pages.some((page) => page.path === pathname);
}

/** Those of the owner's links that lead somewhere, each named. */
export function resolveLinks<Target extends ShopLink>(
  chosen: ShopLink[],
  find: (path: string) => Target | undefined,
): Target[] {
  return chosen.flatMap(({ path, label }) => {
    const target = find(path);
    return target ? { ...target, label: label || target.label } : [];
  });
}
