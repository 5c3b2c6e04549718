import {
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type MetaFunction,
} from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { AwaitedTransferNote } from "~/components/checkout/awaited-transfer";
import { Confirming } from "~/components/checkout/confirming";
import { AddressCard, PaystackCard, TransferCard } from "~/components/order-link/pay-cards";
import { Receipt, Standing } from "~/components/order-link/standing";
import { PaymentBadge, StatusBadge } from "~/components/orders/badges";
import { News } from "~/components/orders/news";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Timeline } from "~/components/orders/timeline";
import { Page, WithSummary } from "~/components/shop/page";
import { Callout } from "~/components/ui/callout";
import { Disclosure } from "~/components/ui/disclosure";
import { addAddress } from "~/domain/orders/fulfilling/address";
import { findLinkedOrder } from "~/domain/orders/link";
import { lastRefusal } from "~/domain/payments/attempts";
import { confirmingOn } from "~/domain/payments/confirming";
import { accountFor } from "~/domain/payments/methods";
import { awaitedTransferOf } from "~/domain/payments/one-off-accounts";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { getSettings } from "~/domain/settings";
import { spendTry } from "~/domain/users/throttle";
import { NO_ACTOR } from "~/lib/audit";
import type { Address } from "~/lib/buying/address";
import { awaitsDeliveryFee, needsAddress, orderLinkPath } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { instantTransferPath } from "~/lib/payments/instant-transfer";
import { MINIMUM_CHARGE } from "~/lib/payments/payment";
import { addressSchema } from "~/lib/schemas/checkout";
import { claimSchema, payerSchema } from "~/lib/schemas/payments";
import { chatLink } from "~/lib/storefront";
import { handleForm, readForm } from "~/web/forms";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { asRefusal } from "~/web/refusals";
import { found, seeOther } from "~/web/responses";
import { addressForm, readPlace } from "~/web/storefront/address-form";
import { beginPayment, StartRefused } from "~/workflows/payments/begin";
import {
  beginInstantTransfer,
  lookForAwaitedTransfer,
  offersInstantTransfer,
} from "~/workflows/payments/instant-transfer";
import { shop } from "~/workflows/shop";

/** Knowing the token is the only guard. */
const requireLinkedOrder = ({ params }: LoaderFunctionArgs) =>
  found(findLinkedOrder(params.token ?? ""), "No order details found");

export function loader(args: LoaderFunctionArgs) {
  const order = requireLinkedOrder(args);
  const confirming = confirmingOn(order.id);
  // There is no amount to ask for until the delivery fee is known.
  const toPay = awaitsDeliveryFee(order) || confirming ? 0 : order.balance.owing;
  return {
    order,
    addressForm: needsAddress(order) && addressForm(),
    confirming,
    account: toPay > 0 ? accountFor(order) : null,
    takesCard: toPay >= MINIMUM_CHARGE && order.claimedAt === null && Boolean(shop().paystack),
    offersInstant: order.claimedAt === null && offersInstantTransfer(toPay),
    awaited: toPay > 0 ? awaitedTransferOf(order.id) : null,
    refusal: lastRefusal(order.id),
    whatsapp: getSettings("shop").whatsapp,
  };
}

export async function action(args: ActionFunctionArgs) {
  const order = requireLinkedOrder(args);
  const form = await readForm(args.request);
  const here = orderLinkPath(order);

  if (form.get("intent") === "address") {
    const refusals = readPlace(form);
    const save = (address: Address) =>
      actThenReturn(here, () => {
        const objection = addAddress(order.id, address, NO_ACTOR);
        return objection ? `Address saved. ${objection}, so please pay here.` : "Address saved";
      });
    return handleForm(form, addressSchema(getSettings("checkout")), save, refusals);
  }
  if (form.get("intent") === "claim") {
    return handleForm(form, claimSchema, ({ sender }) =>
      actThenReturn(here, () => {
        claimTransfer(order.id, sender);
        return "Thank you. We will confirm it soon.";
      }),
    );
  }

  await lookForAwaitedTransfer(order.id);
  if (confirmingOn(order.id)) return seeOther(here);
  if (order.email !== null && !form.has("email")) form.set("email", order.email);
  return handleForm(form, payerSchema, async ({ email }) => {
    try {
      if (form.get("channel") === "instant-transfer") {
        return seeOther(instantTransferPath(await beginInstantTransfer(order.id, email)));
      }
      spendTry("link-payment", order.id);
      const { authorizationUrl } = await beginPayment(order.id, originOf(args.request), email);
      return redirectDocument(authorizationUrl, 303);
    } catch (error) {
      if (error instanceof StartRefused) return seeOther(here);
      // The order may have changed so that its page has no card form to show this in.
      return redirectWithNotice(here, "error", asRefusal(error).message);
    }
  });
}

export const headers = () => ({ "X-Robots-Tag": "noindex, nofollow" });

// Chat apps show the title under a pasted link, so it says nothing of the order.
export const meta: MetaFunction = (page) => [
  ...pageTitle("Your order")(page),
  { name: "robots", content: "noindex, nofollow" },
];

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function OrderLink() {
  const { order, addressForm, whatsapp, confirming, awaited, ...offer } =
    useLoaderData<typeof loader>();
  const { account, takesCard, offersInstant, refusal } = offer;
  const [params] = useSearchParams();
  const isCardFirst = order.paymentMethod === "paystack" || !account || refusal !== null;
  const card = takesCard && (
    <PaystackCard
      order={order}
      isMain={isCardFirst}
      refusal={refusal}
      hasOtherWay={account !== null}
      offersInstant={offersInstant}
    />
  );
  const ways = (
    <>
      {isCardFirst && card}
      {account && <TransferCard order={order} account={account} />}
      {!isCardFirst && card}
    </>
  );
  const paysOnDelivery = order.paymentMethod === "on-delivery" && order.status !== "delivered";

  const badges = (
    <span className="cluster">
      <StatusBadge status={order.status} />
      <PaymentBadge order={order} />
    </span>
  );
  const summary = (
    <>
      <OrderSummary lines={order.lines} totals={order} />
      <Receipt order={order} />
    </>
  );
  return (
    <Page title={`Order #${order.number}`} intro={badges}>
      <WithSummary summary={summary}>
        {params.has("cancelled") && takesCard && <Callout tone="warn">Payment cancelled</Callout>}
        {confirming ? <Confirming payment={confirming} /> : <Standing order={order} />}
        <AwaitedTransferNote transfer={awaited} />
        <News news={order.news} />
        {addressForm && <AddressCard order={order} {...addressForm} />}
        {paysOnDelivery && !refusal && (account || takesCard) ? (
          <Disclosure title="Pay now instead">
            <div className="stack">{ways}</div>
          </Disclosure>
        ) : (
          ways
        )}
        <Timeline order={order} />
        <OrderFacts order={order} />
        <p className="muted small">
          Keep this page’s address, and keep it private: anyone who has it can see this order.{" "}
          {whatsapp && (
            <a href={chatLink(whatsapp, `Hello, about order #${order.number}:`)} rel="noreferrer">
              Ask us about it on WhatsApp
            </a>
          )}
        </p>
      </WithSummary>
    </Page>
  );
}
