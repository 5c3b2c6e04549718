import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { TextPage } from "~/components/shop/text-page";
import { loadedTags } from "~/lib/page-title";
import { shared } from "~/web/sharing";
import { policyPage } from "~/web/storefront/text-page";

export function loader({ request, context }: LoaderFunctionArgs) {
  return shared(context, () => policyPage(request, "privacy"));
}

export const meta = loadedTags;

export default function Privacy() {
  return <TextPage {...useLoaderData<typeof loader>()} />;
}
