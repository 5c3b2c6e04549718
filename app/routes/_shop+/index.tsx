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
import { loadedTags } from "~/lib/page-title";
import { currentCartOwner } from "~/web/guards";
import { shared } from "~/web/sharing";
import { homePage } from "~/web/storefront/home-page";
import { exceptItsBuyers } from "~/web/storefront/product-page";

export async function loader({ request, context }: LoaderFunctionArgs) {
  const cartOwner = await currentCartOwner(request);
  const page = shared(context, () => homePage(request, cartOwner));
  if (page.featured) exceptItsBuyers(context, page.featured.product.id);
  return page;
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
