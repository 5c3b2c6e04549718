import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { TextPage } from "~/components/shop/text-page";
import { findPage } from "~/domain/pages";
import { loadedTags } from "~/lib/page-title";
import { pagePath } from "~/lib/storefront";
import { found } from "~/web/responses";
import { shared } from "~/web/sharing";
import { textPage } from "~/web/storefront/text-page";

export function loader({ request, params, context }: LoaderFunctionArgs) {
  return shared(context, () => {
    const page = found(findPage(params.slug ?? ""), "Page not found");
    return textPage(request, pagePath(page), page);
  });
}

export const meta = loadedTags;

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function OwnPage() {
  return <TextPage {...useLoaderData<typeof loader>()} />;
}
