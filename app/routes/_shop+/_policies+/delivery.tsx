import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { DeliveryRates } from "~/components/shop/delivery-rates";
import { PolicyPage } from "~/components/shop/policy-page";
import { deliveryRates } from "~/domain/pricing/delivery";
import { loadedTags } from "~/lib/page-title";
import { policyPage } from "~/web/storefront/page-tags";

export function loader({ request }: LoaderFunctionArgs) {
  return { ...policyPage(request, "delivery"), rates: deliveryRates() };
}

export const meta = loadedTags;

export default function Delivery() {
  const { rates, ...policy } = useLoaderData<typeof loader>();
  return (
    <PolicyPage {...policy}>
      <h2>Fees and times</h2>
      <DeliveryRates rates={rates} />
    </PolicyPage>
  );
}
