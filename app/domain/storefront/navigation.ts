import { NETWORKS, type Network } from "~/lib/brand/brand";
import { categoryPath } from "~/lib/catalogue/filters";
import type { Navigation, ShopLink } from "~/lib/storefront";
import { getSettings } from "../settings";
import {
  destinations,
  leadsSomewhere,
  resolveLinks,
  type Destinations,
  type Listing,
} from "./destinations";
import { STANDARD_TILES } from "./home";

const STANDARD_LINKS = ["body-cream", "supplement", "hair", "perfume"].map(categoryPath);
const MOST_IN_HEADER = 6;
const MOST_IN_FOOTER = 8;

const asLink = ({ label, path }: ShopLink): ShopLink => ({ label, path });

const listingsOf = ({ listings }: Destinations, kind: Listing["group"]) =>
  [...listings.values()].filter(({ group }) => group === kind);

/** The standard links and then the biggest categories get the places, and keep the owner's order. */
function foremost(categories: Listing[], most: number): Listing[] {
  const weight = ({ path, count }: Listing) => (STANDARD_LINKS.includes(path) ? Infinity : count);
  const kept = [...categories].sort((a, b) => weight(b) - weight(a) || 0).slice(0, most);
  return categories.filter((category) => kept.includes(category));
}

/** Categories that have a standard tile on the home page are left out, unless few others remain. */
export function standardMenu(places: Destinations): ShopLink[] {
  const categories = listingsOf(places, "category");
  const untiled = categories.filter(({ path }) => !STANDARD_TILES.includes(path));
  const shown = untiled.length < STANDARD_LINKS.length ? categories : untiled;
  const listings = [...listingsOf(places, "all"), ...foremost(shown, MOST_IN_HEADER)];
  return [...listings, ...places.testimonials].map(asLink);
}

export function navigation(): Navigation {
  const places = destinations();
  const { announcement, announcementPath: path, social } = getSettings("brand");
  const { links } = getSettings("menu");
  const find = (path: string) =>
    places.listings.get(path) ?? places.pages.find((page) => page.path === path);
  const chosen = links && resolveLinks(links, find).map(asLink);
  const categories = listingsOf(places, "category");
  const all = listingsOf(places, "all");

  return {
    header: chosen ?? standardMenu(places),
    drawer: chosen ?? [...all, ...categories, ...places.testimonials].map(asLink),
    categories: [...all, ...foremost(categories, MOST_IN_FOOTER)].map(asLink),
    pages: places.ownPages,
    social: Object.entries(NETWORKS).flatMap(([network, { label }]) => {
      const address = social[network as Network];
      return address ? { label, path: address } : [];
    }),
    announcement: { label: announcement, path: path && leadsSomewhere(path, places) ? path : "" },
  };
}
