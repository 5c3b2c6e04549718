import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CheckoutForm } from "~/components/checkout/checkout-form";
import { Steps } from "~/components/checkout/steps";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { viewCart } from "~/domain/cart/view";
import { deliveryChoices, lastCheckout, previewCheckout } from "~/domain/orders/placing/preview";
import { getSettings } from "~/domain/settings";
import { isGuest, cartOwnerOf } from "~/lib/buying/customer";
import { pageTitle } from "~/lib/page-title";
import { clientAddress } from "~/web/client-address";
import { readForm } from "~/web/forms";
import { requireCustomer } from "~/web/storefront/customer";
import { handleCheckoutForm } from "~/web/storefront/checkout";

export async function loader({ request }: LoaderFunctionArgs) {
  const customer = await requireCustomer(request);
  const { address, email, terms } = lastCheckout(customer);
  return {
    email: customer.email ?? email,
    isGuest: isGuest(customer),
    cart: viewCart(cartOwnerOf(customer)),
    lastAddress: address,
    preview: previewCheckout(customer, terms),
    delivery: deliveryChoices(),
    postalCodeRequired: getSettings("checkout").postalCodeRequired,
  };
}

export async function action({ request, context }: ActionFunctionArgs) {
  const customer = await requireCustomer(request);
  return handleCheckoutForm(customer, await readForm(request), clientAddress(context));
}

export const meta = pageTitle("Checkout");

export default function Checkout() {
  const checkout = useLoaderData<typeof loader>();
  if (checkout.cart.lines.length === 0) {
    return (
      <EmptyState as="h1" title="Your cart is empty" text="Add something to it, then come back.">
        <ButtonLink to="/collections/all">Start shopping</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Page title="Checkout">
      <Steps current="Delivery" />
      <CheckoutForm {...checkout} />
    </Page>
  );
}
