import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { DeliveryRates } from "~/components/shop/delivery-rates";
import { TextPage } from "~/components/shop/text-page";
import { deliveryRates } from "~/domain/pricing/delivery";
import { loadedTags } from "~/lib/page-title";
import { shared } from "~/web/sharing";
import { policyPage } from "~/web/storefront/text-page";

export function loader({ request, context }: LoaderFunctionArgs) {
  return shared(context, () => ({ ...policyPage(request, "delivery"), rates: deliveryRates() }));
}

export const meta = loadedTags;

export default function Delivery() {
  const { rates, ...policy } = useLoaderData<typeof loader>();
  return (
    <TextPage {...policy}>
      <h2>Fees and times</h2>
      <DeliveryRates rates={rates} />
    </TextPage>
  );
}
