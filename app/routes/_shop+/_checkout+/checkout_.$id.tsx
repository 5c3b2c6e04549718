import { Form, Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { AwaitedTransferNote } from "~/components/checkout/awaited-transfer";
import { Confirming } from "~/components/checkout/confirming";
import { InstantTransferButton } from "~/components/checkout/instant-transfer-button";
import { OtherEmailForm } from "~/components/checkout/other-email-form";
import { PayButton } from "~/components/checkout/pay-button";
import { PayLater, PayWithCredit } from "~/components/checkout/pay-later";
import { RefusedStart } from "~/components/checkout/refused-start";
import { Steps } from "~/components/checkout/steps";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { formatTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { canPayLater } from "~/lib/payments/payment";
import { handlePaymentStep, loadPaymentStep } from "~/web/storefront/payment-step";

export const loader = loadPaymentStep;

export const action = handlePaymentStep;

export const meta = pageTitle("Payment");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Payment() {
  const { order, shown, isHeld, hasChanged, confirming, awaited, ...offer } =
    useLoaderData<typeof loader>();
  const { offersCard, offersInstant, popup, otherWays, refusal } = offer;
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
          <PayWithCredit credit={otherWays.credit} total={order.total} shown={shown} />
          {offersCard && refusal !== "email" && <PayButton popup={popup} shown={shown} />}
          {offersInstant && refusal !== "email" && (
            <Form method="post">
              <input type="hidden" name="shown" value={shown} />
              <InstantTransferButton />
            </Form>
          )}
          <PayLater
            ways={otherWays}
            pickup={order.pickup}
            takesCard={offersCard && !refusal}
            shown={shown}
          />
        </>
      ) : (
        <ButtonLink to="/checkout">Check my order again</ButtonLink>
      )}
      <p className="muted small">
        {isHeld && offersCard && "Your card details go only to Paystack. "}
        {isHeld &&
          !hasChanged &&
          `We are holding these items for you until ${formatTime(order.holdExpiresAt)}, Lagos time.`}
        {!isHeld &&
          "This checkout has expired, so its items are no longer held. Your cart is as you left it."}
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
      <AwaitedTransferNote transfer={awaited} />
      {hasChanged && (
        <Callout tone="warn">{`Your order has changed. Its total is now ${formatNaira(order.total)}.`}</Callout>
      )}
      {isHeld && refusal && (
        <RefusedStart cause={refusal} hasOtherWay={offersInstant || canPayLater(otherWays)} />
      )}
      <WithSummary summary={summary}>
        {isHeld && offersCard && refusal === "email" && (
          <OtherEmailForm refused={order.email} offersInstant={offersInstant} shown={shown} />
        )}
        <OrderFacts order={order} />
        <p className="small">
          <Link to="/checkout">Change these details</Link>
        </p>
      </WithSummary>
    </Page>
  );
}
