import { newArrivals } from "~/domain/catalogue/listing/listing";
import { automaticDiscount } from "~/domain/pricing/discounts";
import { getSettings } from "~/domain/settings";
import { destinations } from "~/domain/storefront/destinations";
import { featuredProduct } from "~/domain/storefront/featured";
import { homeRows, homeTiles, withLiveLinks } from "~/domain/storefront/home";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import type { CartOwner } from "~/lib/users";
import { pageTags } from "./page-tags";
import { productInBrief } from "./product-page";

export function homePage(request: Request, cartOwner: CartOwner | null) {
  const { name, tagline } = getSettings("shop");
  const chosen = getSettings("home");
  const { active, percent, minimum } = automaticDiscount();
  const places = destinations();
  const { slides, videos } = getSettings("hero");
  const arrivals = newArrivals();
  const featured = featuredProduct(chosen.featuredProductId);
  const picture = featured?.picture ?? arrivals[0]?.picture;

  const welcome = {
    eyebrow: tagline ? `Welcome to ${name}` : "Welcome to",
    heading: tagline || name,
    text: "",
    linkLabel: "Shop all products",
    linkPath: arrivals.length > 0 ? ALL_PRODUCTS : "",
    pictures: picture ? [picture] : [],
  };
  const isWelcome = slides.length === 0;
  return {
    name,
    hero: {
      slides: isWelcome ? [welcome] : withLiveLinks(slides, places),
      videos,
      uncropped: isWelcome,
    },
    tiles: homeTiles(places, chosen.tiles),
    arrivals,
    featured: featured && productInBrief(request, String(featured.id), cartOwner),
    isPicked: featured?.isPicked,
    rows: homeRows(places, chosen.rows),
    discount: active && percent && arrivals.length > 0 ? { percent, minimum } : null,
    tags: pageTags(request, {
      title: tagline,
      path: "/",
      picture: slides[0]?.pictures[0] ?? picture,
    }),
  };
}
