import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import type { HeroSlide } from "~/lib/settings";
import type { ShopLink, Tile } from "~/lib/storefront";
import { picturesOf } from "../catalogue/listing/cards";
import { firstProducts, listProductIds } from "../catalogue/listing/listing";
import { untilListingsChange } from "../catalogue/listing/memory";
import { leadsSomewhere, resolveLinks, type Destinations, type Listing } from "./destinations";

export const STANDARD_TILES = [
  categoryPath("face-cream"),
  categoryPath("lip"),
  ALL_PRODUCTS,
  categoryPath("foot"),
];

const FOR_HER = { category: ["face-cream"], gender: ["women"] };
const ROW = 4;
const COVER_CANDIDATES = 8;

function biggestCategories({ listings }: Destinations): Listing[] {
  return [...listings.values()]
    .filter(({ group }) => group === "category")
    .sort((a, b) => b.count - a.count);
}

/** The biggest categories take the places of standard ones that have no products. */
export function standardTiles(places: Destinations): Listing[] {
  const standard = STANDARD_TILES.flatMap((path) => places.listings.get(path) ?? []);
  const others = biggestCategories(places).filter((listing) => !standard.includes(listing));
  const tiles = [...others.slice(0, STANDARD_TILES.length - standard.length), ...standard];
  // With one category or none, every tile would lead to the same products.
  return biggestCategories(places).length > 1 ? tiles : [];
}

/** Second views, since first ones are on the cards. Remembered, so they hold still between edits. */
function coversOf({ filters }: Listing) {
  return untilListingsChange(["covers", filters], () => {
    const paging = { page: 1, size: COVER_CANDIDATES };
    const leaders = listProductIds({ ...filters, sortBy: "popular" }, paging).items;
    return picturesOf(leaders).flatMap(([first, second]) => second ?? first ?? []);
  });
}

export function homeTiles(places: Destinations, chosen: ShopLink[] | null): Tile[] {
  const listings = chosen
    ? resolveLinks(chosen, (path) => places.listings.get(path))
    : standardTiles(places);
  const used = new Set<string>();
  return listings.map((listing) => {
    const covers = coversOf(listing);
    const picture = covers.find(({ key }) => !used.has(key)) ?? covers[0] ?? null;
    if (picture) used.add(picture.key);
    return { label: listing.label, path: listing.path, picture };
  });
}

type Row = ShopLink & Pick<Listing, "filters"> & { eyebrow?: string };

export function standardRows(places: Destinations): Row[] {
  const faceCreams = places.listings.get(categoryPath("face-cream"));
  if (faceCreams && listProductIds(FOR_HER, { page: 1, size: 1 }).total > 0) {
    return [{ ...faceCreams, eyebrow: "For her", label: "Face Creams", filters: FOR_HER }];
  }
  const total = places.listings.get(ALL_PRODUCTS)?.count ?? 0;
  return biggestCategories(places)
    .filter(({ count }) => count >= ROW && count < total)
    .slice(0, 2);
}

export function homeRows(places: Destinations, chosen: ShopLink[] | null) {
  const rows: Row[] = chosen
    ? resolveLinks(chosen, (path) => places.listings.get(path))
    : standardRows(places);
  return rows.map(({ eyebrow, label, path, filters }) => ({
    eyebrow,
    label,
    path,
    products: firstProducts(filters, rows.length > 1 ? ROW : 2 * ROW),
  }));
}

/** A slide whose link has run out of products leads to all of them instead. */
export function withLiveLinks(slides: HeroSlide[], places: Destinations): HeroSlide[] {
  const linkPath = places.listings.has(ALL_PRODUCTS) ? ALL_PRODUCTS : "";
  return slides.map((slide) =>
    leadsSomewhere(slide.linkPath, places)
      ? slide
      : { ...slide, linkPath, linkLabel: "Shop all products" },
  );
}
