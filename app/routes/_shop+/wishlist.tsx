import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { useCart } from "~/components/cart/cart-provider";
import { MoveToCart } from "~/components/cart/move-to-cart";
import { ProductGrid } from "~/components/catalogue/product-grid";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { listWishlist } from "~/domain/cart/wishlist";
import { withOptions } from "~/domain/catalogue/listing/cards";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { pageTitle } from "~/lib/page-title";
import { currentCartOwner } from "~/web/guards";
import { changeThenReturn } from "~/web/storefront/changes";

export async function loader({ request }: LoaderFunctionArgs) {
  return { products: withOptions(listWishlist(await currentCartOwner(request))) };
}

export const action = changeThenReturn;

export const meta = pageTitle("Your wishlist");

export default function Wishlist() {
  const { wished } = useCart();
  const products = useLoaderData<typeof loader>().products.filter(({ id }) => wished.includes(id));
  return (
    <Page title="Your wishlist">
      {products.length === 0 ? (
        <EmptyState
          title="Your wishlist is empty"
          text="Tap the heart on a product to keep it here."
        >
          <ButtonLink to={ALL_PRODUCTS}>Browse products</ButtonLink>
        </EmptyState>
      ) : (
        <ProductGrid
          products={products}
          leading
          below={(product) => <MoveToCart product={product} />}
        />
      )}
    </Page>
  );
}
