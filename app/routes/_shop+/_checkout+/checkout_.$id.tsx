import {
  redirect,
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
} from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { Confirming } from "~/components/checkout/confirming";
import { OtherEmailForm } from "~/components/checkout/other-email-form";
import { PayButton } from "~/components/checkout/pay-button";
import { PayLater } from "~/components/checkout/pay-later";
import { RefusedStart } from "~/components/checkout/refused-start";
import { Steps } from "~/components/checkout/steps";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { placeUnpaid, waysToPayLater } from "~/domain/orders/placing/pay-later";
import { standingOrderId } from "~/domain/orders/placing/repeats";
import { findCustomersOrder } from "~/domain/orders/view";
import { lastRefusal } from "~/domain/payments/attempts";
import { confirmingItems } from "~/domain/payments/confirming";
import { sellsWithoutPaystack } from "~/domain/payments/methods";
import { now } from "~/lib/clock";
import { formatTime } from "~/lib/dates";
import { confirmationPath, orderLinkPath } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { canPayLater } from "~/lib/payments/payment";
import { laterMethodSchema, payerSchema } from "~/lib/schemas/payments";
import { clientAddress } from "~/web/client-address";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { asRefusal } from "~/web/refusals";
import { found, seeOther } from "~/web/responses";
import { requireCustomer } from "~/web/storefront/customer";
import { beginPayment, StartRefused } from "~/workflows/payments/begin";
import { shop } from "~/workflows/shop";

async function requireCheckout({ request, params }: LoaderFunctionArgs) {
  const customer = await requireCustomer(request);
  const id = standingOrderId(params.id ?? "");
  const order = found(findCustomersOrder(customer, id), "No order details found");
  if (order.status !== "checkout") throw redirect(confirmationPath(order), 303);
  return { order, confirming: confirmingItems(customer, order.lines) };
}

export async function loader(args: LoaderFunctionArgs) {
  const { order, confirming } = await requireCheckout(args);
  const { paystack, practiceGateway } = shop();
  return {
    order,
    confirming,
    isHeld: order.holdExpiresAt > now(),
    // With no way to pay at all, the button stays and its answer says why.
    offersCard: paystack !== undefined || !sellsWithoutPaystack(),
    // The demo's practice gateway has a page, but no pop-up.
    popup: !practiceGateway,
    otherWays: waysToPayLater(order.id),
    refusal: lastRefusal(order.id),
  };
}

/** Sends a refusal to the page on which the buyer can do something about it. */
async function orBack<Answer>(orderId: string, step: () => Promise<Answer>) {
  try {
    return await step();
  } catch (error) {
    const here = `/checkout/${orderId}`;
    // The page itself says why, for as long as that holds.
    if (error instanceof StartRefused) return seeOther(here);
    const { kind, message } = asRefusal(error);
    return redirectWithNotice(kind === "conflict" ? "/checkout" : here, "error", message);
  }
}

export async function action(args: ActionFunctionArgs) {
  const { order, confirming } = await requireCheckout(args);
  if (confirming) return seeOther(`/checkout/${order.id}`);
  const form = await readForm(args.request);

  if (form.has("method")) {
    return orBack(order.id, () => {
      const { method } = parseOrRefuse(form, laterMethodSchema);
      placeUnpaid(order.id, method, clientAddress(args.context));
      return redirectWithNotice(orderLinkPath(order), "success", "Thank you for your order");
    });
  }
  return handleForm(form, payerSchema.partial(), ({ email }) =>
    orBack(order.id, async () => {
      const attempt = await beginPayment(order.id, originOf(args.request), email);
      if (form.get("intent") === "attempt") return { attempt };
      return redirectDocument(attempt.authorizationUrl, 303);
    }),
  );
}

export const meta = pageTitle("Payment");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Payment() {
  const { order, isHeld, offersCard, popup, otherWays, refusal, confirming } =
    useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  if (confirming) {
    return (
      <Page title="Payment">
        <Steps current="Payment" />
        <Confirming payment={confirming} />
      </Page>
    );
  }

  const summary = (
    <>
      <OrderSummary lines={order.lines} totals={order} />
      {isHeld ? (
        <>
          {offersCard && refusal !== "email" && <PayButton popup={popup} />}
          <PayLater ways={otherWays} pickup={order.pickup} takesCard={offersCard && !refusal} />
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
      {isHeld && refusal && <RefusedStart cause={refusal} hasOtherWay={canPayLater(otherWays)} />}
      <WithSummary summary={summary}>
        {isHeld && offersCard && refusal === "email" && <OtherEmailForm refused={order.email} />}
        <OrderFacts order={order} />
        <p className="small">
          <Link to="/checkout">Change these details</Link>
        </p>
      </WithSummary>
    </Page>
  );
}
