import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductGrid } from "~/components/catalogue/product-grid";
import { Carousel } from "~/components/home/carousel";
import { CategoryTiles } from "~/components/home/category-tiles";
import { DiscountBanner } from "~/components/home/discount-banner";
import { Hero } from "~/components/home/hero";
import { ProductView } from "~/components/product/product-view";
import { Section } from "~/components/shop/section";
import { EmptyState } from "~/components/ui/empty-state";
import { newArrivals } from "~/domain/catalogue/listing/listing";
import { automaticDiscount } from "~/domain/pricing/discounts";
import { getSettings } from "~/domain/settings";
import { destinations } from "~/domain/storefront/destinations";
import { featuredProduct } from "~/domain/storefront/featured";
import { homeRows, homeTiles, withLiveLinks } from "~/domain/storefront/home";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { loadedTags } from "~/lib/page-title";
import { pageTags } from "~/web/storefront/page-tags";
import { productInBrief } from "~/web/storefront/product-page";

export async function loader({ request }: LoaderFunctionArgs) {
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
    featured: featured && (await productInBrief(request, String(featured.id))),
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

export const meta = loadedTags;

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

const PICKED = { eyebrow: "Our pick", title: "Featured" };
const BEST_SELLER = { eyebrow: "Most loved", title: "Best Seller" };

export default function Home() {
  const { name, hero, tiles, arrivals, featured, isPicked, rows, discount } =
    useLoaderData<typeof loader>();
  return (
    <>
      <h1 className="visually-hidden">{name}</h1>
      <Hero {...hero} />
      {tiles.length > 0 && (
        <Section title="Shop by category">
          <CategoryTiles tiles={tiles} />
        </Section>
      )}
      {arrivals.length === 0 ? (
        <EmptyState
          title="We are stocking the shelves"
          text="Join the newsletter to hear when we open."
        />
      ) : (
        <Carousel eyebrow="Just in" title="New Arrivals" products={arrivals} />
      )}
      {featured && (
        <Section {...(isPicked ? PICKED : BEST_SELLER)} tinted>
          <ProductView key={featured.product.id} {...featured} featured />
        </Section>
      )}
      {rows.map(({ eyebrow, label, path, products }) => (
        <Section key={path} eyebrow={eyebrow} title={label} more={path}>
          <ProductGrid products={products} />
        </Section>
      ))}
      {discount && <DiscountBanner {...discount} />}
    </>
  );
}
