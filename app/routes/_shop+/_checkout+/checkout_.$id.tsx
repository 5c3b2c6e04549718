import {
  redirect,
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
} from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { PayButton } from "~/components/checkout/pay-button";
import { PayLater } from "~/components/checkout/pay-later";
import { Steps } from "~/components/checkout/steps";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { placeUnpaid, waysToPayLater } from "~/domain/orders/placing/pay-later";
import { findBuyersOrder } from "~/domain/orders/view";
import { sellsWithoutPaystack } from "~/domain/payments/methods";
import { now } from "~/lib/clock";
import { formatTime } from "~/lib/dates";
import { confirmationPath, orderLinkPath } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { laterMethodSchema } from "~/lib/schemas/payments";
import { clientAddress } from "~/web/client-address";
import { parseOrRefuse, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { found } from "~/web/responses";
import { requireBuyer } from "~/web/storefront/buyer";
import { beginPayment } from "~/workflows/payments/begin";
import { shop } from "~/workflows/shop";

async function requireCheckout({ request, params }: LoaderFunctionArgs) {
  const buyer = await requireBuyer(request);
  const order = found(findBuyersOrder(buyer, params.id ?? ""), "No order details found");
  if (order.status !== "checkout") throw redirect(confirmationPath(order), 303);
  return order;
}

export async function loader(args: LoaderFunctionArgs) {
  const order = await requireCheckout(args);
  const { paystack, practiceGateway } = shop();
  return {
    order,
    isHeld: order.holdExpiresAt > now(),
    // With no way to pay at all, the button stays and its answer says why.
    offersCard: paystack !== undefined || !sellsWithoutPaystack(),
    // The demo's practice gateway has a page, but no pop-up.
    popup: !practiceGateway,
    otherWays: waysToPayLater(order.id),
  };
}

export async function action(args: ActionFunctionArgs) {
  const order = await requireCheckout(args);
  const form = await readForm(args.request);
  try {
    if (form.has("method")) {
      const { method } = parseOrRefuse(form, laterMethodSchema);
      placeUnpaid(order.id, method, clientAddress(args.context));
      return await redirectWithNotice(orderLinkPath(order), "success", "Thank you for your order");
    }
    const attempt = await beginPayment(order.id, originOf(args.request));
    if (form.get("intent") === "attempt") return { attempt };
    return redirectDocument(attempt.authorizationUrl, 303);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const next = error.kind === "conflict" ? "/checkout" : `/checkout/${order.id}`;
    return redirectWithNotice(next, "error", error.message);
  }
}

export const meta = pageTitle("Payment");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Payment() {
  const { order, isHeld, offersCard, popup, otherWays } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  const summary = (
    <>
      <OrderSummary lines={order.lines} totals={order} />
      {isHeld ? (
        <>
          {offersCard && <PayButton popup={popup} />}
          <PayLater ways={otherWays} pickup={order.pickup} />
        </>
      ) : (
        <ButtonLink to="/checkout">Check my order again</ButtonLink>
      )}
      <p className="muted small">
        {isHeld
          ? `${offersCard ? "Your card details go only to Paystack. " : ""}We are holding these items for you until ${formatTime(order.holdExpiresAt)}, Lagos time.`
          : "This checkout has expired, so its items are no longer held. Your cart is as you left it."}
      </p>
    </>
  );
  return (
    <Page title="Payment">
      <Steps current="Payment" />
      {params.has("cancelled") && (
        <Callout tone="warn">
          <strong>Payment cancelled</strong>
          <p>Your order is still here, and you can try again.</p>
        </Callout>
      )}
      <WithSummary summary={summary}>
        <OrderFacts order={order} />
        <p className="small">
          <Link to="/checkout">Change these details</Link>
        </p>
      </WithSummary>
    </Page>
  );
}
