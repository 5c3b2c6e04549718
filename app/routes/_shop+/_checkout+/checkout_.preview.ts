import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { previewCheckout } from "~/domain/orders/placing/preview";
import { termsFrom } from "~/lib/buying/checkout";
import { PRIVATE } from "~/web/caching";
import { readForm } from "~/web/forms";
import { keepCheckoutForm } from "~/web/storefront/checkout";
import { requireCustomer } from "~/web/storefront/customer";

const headers = { "Cache-Control": PRIVATE };

/** What the cart would cost on the terms in the query. */
export async function loader({ request }: LoaderFunctionArgs) {
  const customer = await requireCustomer(request);
  return json(previewCheckout(customer, termsFrom(new URL(request.url).searchParams)), { headers });
}

/** Keeps the checkout form as it is filled in, and lets its summary follow. */
export async function action({ request }: ActionFunctionArgs) {
  const customer = await requireCustomer(request);
  return json(keepCheckoutForm(customer, await readForm(request)), { headers });
}
