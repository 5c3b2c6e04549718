import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CheckoutForm } from "~/components/checkout/checkout-form";
import { Steps } from "~/components/checkout/steps";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { viewCart } from "~/domain/cart/view";
import { deliveryChoices, lastCheckout, previewCheckout } from "~/domain/orders/preview";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { handleCheckoutForm } from "~/web/checkout";
import { readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const buyer = await requireUser(request);
  const { address, terms } = lastCheckout(buyer.id);
  return {
    email: buyer.email,
    cart: viewCart({ userId: buyer.id }),
    lastAddress: address,
    preview: previewCheckout(buyer, terms),
    delivery: deliveryChoices(),
    postalCodeRequired: getSettings("checkout").postalCodeRequired,
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const buyer = await requireUser(request);
  return handleCheckoutForm(buyer, await readForm(request));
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
