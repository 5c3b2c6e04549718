import {
  redirect,
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
} from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { PayButton } from "~/components/checkout/pay-button";
import { Steps } from "~/components/checkout/steps";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { findOwnOrder } from "~/domain/orders/view";
import { now } from "~/lib/clock";
import { formatTime } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { found } from "~/web/responses";
import { beginPayment } from "~/workflows/payments/begin";
import { shop } from "~/workflows/shop";

async function requireCheckout({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const order = found(findOwnOrder(user.id, params.id ?? ""), "No order details found");
  if (order.status !== "checkout") throw redirect(`/order-confirmation?order=${order.id}`, 303);
  return order;
}

export async function loader(args: LoaderFunctionArgs) {
  const order = await requireCheckout(args);
  // The demo's practice gateway has a page, but no pop-up.
  return { order, isHeld: order.holdExpiresAt > now(), popup: !shop().practiceGateway };
}

export async function action(args: ActionFunctionArgs) {
  const order = await requireCheckout(args);
  const form = await readForm(args.request);
  try {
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
  const { order, isHeld, popup } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  const summary = (
    <>
      <OrderSummary lines={order.lines} totals={order} />
      {isHeld ? (
        <PayButton popup={popup} />
      ) : (
        <ButtonLink to="/checkout">Check my order again</ButtonLink>
      )}
      <p className="muted small">
        {isHeld
          ? `Your card details go only to Paystack. We are holding these items for you until ${formatTime(order.holdExpiresAt)}, Lagos time.`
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
