import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Page } from "~/components/shop/page";
import { Testimonials } from "~/components/shop/testimonials";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { getSettings } from "~/domain/settings";
import { ALL_PRODUCTS } from "~/lib/catalogue/filters";
import { loadedTags } from "~/lib/page-title";
import { shared } from "~/web/sharing";
import { pageTags } from "~/web/storefront/page-tags";

const TITLE = "What Our Customers Say";

export function loader({ request, context }: LoaderFunctionArgs) {
  return shared(context, () => ({
    tiles: getSettings("testimonials").tiles,
    tags: pageTags(request, { title: TITLE, path: "/review" }),
  }));
}

export const meta = loadedTags;

export default function Review() {
  const { tiles } = useLoaderData<typeof loader>();
  return (
    <Page title={TITLE}>
      {tiles.length > 0 ? (
        <Testimonials tiles={tiles} />
      ) : (
        <EmptyState title="No stories yet" text="Our customers’ videos will appear here.">
          <ButtonLink to={ALL_PRODUCTS}>Browse products</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
