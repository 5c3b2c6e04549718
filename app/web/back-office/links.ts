import { isDeepStrictEqual } from "node:util";
import { listCategories } from "~/domain/catalogue/categories";
import { listPages } from "~/domain/pages";
import { TESTIMONIALS, type Destinations, type Listing } from "~/domain/storefront/destinations";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import type { ChosenLinks } from "~/lib/settings";
import { pagePath, type ShopLink } from "~/lib/storefront";

/** Every row of the form repeats the list, so it has the biggest of each kind. */
const MOST_OF_A_KIND = 300;

/** Links as their form shows them: named only where the name is not the page's own. */
export function asTyped(links: ShopLink[], { listings, pages }: Destinations): ShopLink[] {
  return links.map(({ path, label }) => {
    const page = listings.get(path) ?? pages.find((one) => one.path === path);
    return { path, label: label === page?.label ? "" : label };
  });
}

/** A list that was left as the shop chose it goes on following the catalogue. */
export function unlessStandard(typed: ShopLink[], standard: ShopLink[]): ChosenLinks {
  return isDeepStrictEqual(typed, standard) ? null : typed;
}

/** Where links may lead. Those already chosen are always offered, or saving would drop them. */
export function linkChoices(places: Destinations, chosen: ShopLink[], { withPages = false } = {}) {
  const ofKind = (kind: Listing["group"]) =>
    [...places.listings.values()]
      .filter(({ group }) => group === kind)
      .sort((a, b) => b.count - a.count)
      .filter(({ path }, rank) => rank < MOST_OF_A_KIND || chosen.some((one) => one.path === path))
      .map(({ path, label }) => ({ path, label }))
      .sort((a, b) => a.label.localeCompare(b.label));
  const offered = {
    Categories: [...ofKind("all"), ...ofKind("category")],
    Collections: ofKind("collection"),
    Brands: ofKind("brand"),
    Pages: withPages ? places.pages : [],
  };

  const paths = new Set(Object.values(offered).flatMap((links) => links.map(({ path }) => path)));
  const names = new Map([
    [ALL_PRODUCTS, "All Products"],
    [TESTIMONIALS.path, TESTIMONIALS.label],
    ...listCategories().map(({ slug, name }) => [categoryPath(slug), name] as const),
    ...listPages().map((page) => [pagePath(page), page.title] as const),
  ]);
  const empty = [...new Set(chosen.map(({ path }) => path))]
    .filter((path) => !paths.has(path))
    .map((path) => ({ path, label: `${names.get(path) ?? path} (empty, so not shown)` }));
  return { ...offered, Hidden: empty };
}
