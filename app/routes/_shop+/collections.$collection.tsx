import { json, type HeadersFunction, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProductGrid } from "~/components/catalogue/product-grid";
import { Listing } from "~/components/listing/listing";
import { NothingFound } from "~/components/listing/nothing-found";
import { Page } from "~/components/shop/page";
import { Callout } from "~/components/ui/callout";
import { Pagination } from "~/components/ui/pagination";
import { noteSearch } from "~/domain/catalogue/listing/missed-searches";
import { loadedTags } from "~/lib/page-title";
import { PRIVATE } from "~/web/caching";
import { clientAddress } from "~/web/client-address";
import { shared } from "~/web/sharing";
import { listingPage } from "~/web/storefront/listing-page";

export function loader({ request, params, context }: LoaderFunctionArgs) {
  const { isMiss, ...page } = shared(context, () =>
    listingPage(request, params.collection ?? "all"),
  );
  const { search } = page.filters;
  // Many phones share one network address, so the browser helps to tell them apart.
  const visitor = `${clientAddress(context)} ${request.headers.get("User-Agent")?.slice(0, 200)}`;
  if (search) noteSearch(visitor, search, isMiss);
  // A miss that came from the page cache would not be counted.
  return json(page, { headers: isMiss ? { "Cache-Control": PRIVATE } : {} });
}

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta = loadedTags;

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Collection() {
  const { title, products, problems, filters, choices, suggestion } =
    useLoaderData<typeof loader>();
  return (
    <Page title={title}>
      <Listing total={products.total} filters={filters} choices={choices}>
        {problems.map((problem) => (
          <Callout key={problem} tone="warn">
            {problem}
          </Callout>
        ))}
        {products.total === 0 ? (
          <NothingFound suggestion={suggestion} />
        ) : (
          <ProductGrid products={products.items} columns={3} leading />
        )}
        <Pagination of={products} />
      </Listing>
    </Page>
  );
}
