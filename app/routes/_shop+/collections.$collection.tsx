import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductGrid } from "~/components/catalogue/product-grid";
import { Page } from "~/components/shop/page";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { filtersFrom } from "~/lib/schemas/filters";
import { listProducts } from "~/domain/catalogue/listing";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";

export function loader({ request }: LoaderFunctionArgs) {
  const { searchParams } = new URL(request.url);
  return {
    products: listProducts(filtersFrom(searchParams).filters, pagingFrom(searchParams, 24)),
  };
}

export const meta = pageTitle("All Products");

export default function Listing() {
  const { products } = useLoaderData<typeof loader>();
  return (
    <Page title="All Products">
      {products.total === 0 && <EmptyState title="No products found." />}
      <ProductGrid products={products.items} />
      <Pagination of={products} />
    </Page>
  );
}
