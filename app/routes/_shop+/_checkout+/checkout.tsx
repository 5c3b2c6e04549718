import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CheckoutForm } from "~/components/checkout/checkout-form";
import { Confirming } from "~/components/checkout/confirming";
import { Steps } from "~/components/checkout/steps";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { viewCart } from "~/domain/cart/view";
import { confirmingItems } from "~/domain/payments/confirming";
import { deliveryChoices } from "~/domain/pricing/delivery";
import { cartOwnerOf, isGuest } from "~/lib/buying/customer";
import { pageTitle } from "~/lib/page-title";
import { clientAddress } from "~/web/client-address";
import { readForm } from "~/web/forms";
import { addressForm } from "~/web/storefront/address-form";
import { handleCheckoutForm, openCheckoutForm } from "~/web/storefront/checkout";
import { requireCustomer } from "~/web/storefront/customer";
import { sourceIn } from "~/web/storefront/source";

export async function loader({ request }: LoaderFunctionArgs) {
  const customer = await requireCustomer(request);
  const cart = viewCart(cartOwnerOf(customer));
  return {
    confirming: confirmingItems(customer, cart.lines),
    isGuest: isGuest(customer),
    cart,
    ...openCheckoutForm(customer),
    pickupPoints: deliveryChoices().pickupPoints,
    addressForm: addressForm(),
  };
}

export async function action({ request, context }: ActionFunctionArgs) {
  const customer = await requireCustomer(request);
  const visit = { from: clientAddress(context), source: sourceIn(request.headers.get("Cookie")) };
  return handleCheckoutForm(customer, await readForm(request), visit);
}

export const meta = pageTitle("Checkout");

export default function Checkout() {
  const { confirming, ...checkout } = useLoaderData<typeof loader>();
  if (checkout.cart.lines.length === 0) {
    return (
      <EmptyState as="h1" title="Your cart is empty" text="Add something to it, then come back.">
        <ButtonLink to="/collections/all">Start shopping</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Page title="Checkout">
      <Steps current={confirming ? "Payment" : "Delivery"} />
      {confirming ? <Confirming payment={confirming} /> : <CheckoutForm {...checkout} />}
    </Page>
  );
}
