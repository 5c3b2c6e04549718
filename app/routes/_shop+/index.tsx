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
import { categoryTiles } from "~/domain/catalogue/listing/links";
import { bestSeller, firstProducts, newArrivals } from "~/domain/catalogue/listing/listing";
import { automaticDiscount } from "~/domain/pricing/discounts";
import { getSettings } from "~/domain/settings";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import { loadedTags } from "~/lib/page-title";
import { pageTags } from "~/web/storefront/page-tags";
import { productOnShow } from "~/web/storefront/product-page";

export async function loader({ request }: LoaderFunctionArgs) {
  const { name, tagline } = getSettings("shop");
  const { slides, videos } = getSettings("hero");
  const { active, percent, minimum } = automaticDiscount();
  const arrivals = newArrivals();
  const leader = bestSeller();

  const welcome = {
    eyebrow: `Welcome to ${name}`,
    heading: tagline || name,
    text: "",
    linkLabel: "Shop all products",
    linkPath: arrivals.length > 0 ? ALL_PRODUCTS : "",
    pictures: leader?.picture ? [leader.picture] : [],
  };
  return {
    name,
    hero: { slides: slides.length > 0 ? slides : [welcome], videos },
    tiles: categoryTiles(),
    arrivals,
    bestSeller: leader ? await productOnShow(request, leader.slug) : null,
    faceCreams: firstProducts({ category: ["face-cream"], gender: ["women"] }, 8),
    discount: active && percent ? { percent, minimum } : null,
    tags: pageTags(request, {
      title: tagline,
      path: "/",
      picture: slides[0]?.pictures[0] ?? leader?.picture,
    }),
  };
}

export const meta = loadedTags;

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Home() {
  const { name, hero, tiles, arrivals, bestSeller, faceCreams, discount } =
    useLoaderData<typeof loader>();
  return (
    <>
      <h1 className="visually-hidden">{name}</h1>
      <Hero {...hero} />
      {arrivals.length === 0 ? (
        <EmptyState
          title="We are stocking the shelves"
          text="Join the newsletter to hear when we open."
        />
      ) : (
        <>
          <Section title="Shop by category">
            <CategoryTiles tiles={tiles} />
          </Section>
          <Carousel eyebrow="Just in" title="New Arrivals" products={arrivals} />
        </>
      )}
      {bestSeller && (
        <Section eyebrow="Most loved" title="Best Seller" tinted>
          <ProductView key={bestSeller.product.id} {...bestSeller} featured />
        </Section>
      )}
      {faceCreams.length > 0 && (
        <Section eyebrow="For her" title="Face Creams" more={categoryPath("face-cream")}>
          <ProductGrid products={faceCreams} />
        </Section>
      )}
      {discount && <DiscountBanner {...discount} />}
    </>
  );
}
