import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { TextPage } from "~/components/shop/text-page";
import { loadedTags } from "~/lib/page-title";
import { policyPage } from "~/web/storefront/text-page";

export function loader({ request }: LoaderFunctionArgs) {
  return policyPage(request, "returns");
}

export const meta = loadedTags;

export default function Returns() {
  return <TextPage {...useLoaderData<typeof loader>()} />;
}
