import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductPage } from "~/components/product/product-page";
import { bestSeller } from "~/domain/catalogue/listing/listing";
import { loadedTags } from "~/lib/page-title";
import { found } from "~/web/responses";
import { loadProductPage } from "~/web/storefront/product-page";

export function loader(args: LoaderFunctionArgs) {
  return loadProductPage(args, () => found(bestSeller(), "No product found").slug);
}

export const meta = loadedTags;

export const handle = { hasBar: true };

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function BestSeller() {
  return <ProductPage {...useLoaderData<typeof loader>()} />;
}
