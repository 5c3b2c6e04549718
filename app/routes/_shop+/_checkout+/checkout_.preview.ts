import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { previewCheckout } from "~/domain/orders/placing/preview";
import { termsFrom } from "~/lib/buying/checkout";
import { requireCustomer } from "~/web/storefront/customer";

/** Lets the checkout's summary follow the form as it is filled in. */
export async function loader({ request }: LoaderFunctionArgs) {
  const customer = await requireCustomer(request);
  const preview = previewCheckout(customer, termsFrom(new URL(request.url).searchParams));
  return json(preview, { headers: { "Cache-Control": "private, no-store" } });
}
