import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { PolicyPage } from "~/components/shop/policy-page";
import { loadedTags } from "~/lib/page-title";
import { policyPage } from "~/web/storefront/page-tags";

export function loader({ request }: LoaderFunctionArgs) {
  return policyPage(request, "returns");
}

export const meta = loadedTags;

export default function Returns() {
  return <PolicyPage {...useLoaderData<typeof loader>()} />;
}
