import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductPage } from "~/components/product/product-page";
import { loadedTags } from "~/lib/page-title";
import { loadProductPage } from "~/web/storefront/product-page";

export function loader(args: LoaderFunctionArgs) {
  const { id = "" } = args.params;
  return loadProductPage(args, () => id);
}

export const meta = loadedTags;

export const handle = { hasBar: true };

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Product() {
  return <ProductPage {...useLoaderData<typeof loader>()} />;
}
