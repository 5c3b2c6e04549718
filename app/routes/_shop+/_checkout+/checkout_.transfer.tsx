import { json, redirect, type HeadersFunction, type LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { ClosedAccount, OpenAccount } from "~/components/checkout/one-off-account";
import { PracticeBank } from "~/components/checkout/practice-bank";
import { CHECK_EVERY_SECONDS, useKeepChecking } from "~/components/checkout/use-keep-checking";
import { Page } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { replacementOrSelf } from "~/domain/orders/placing/repeats";
import { orderRow } from "~/domain/orders/records";
import { isSettled } from "~/domain/payments/attempts";
import {
  findInstantTransfer,
  mayStillArrive,
  stateOfAccount,
} from "~/domain/payments/one-off-accounts";
import { orderLinkPath } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { instantTransferPath, type AccountState } from "~/lib/payments/instant-transfer";
import { wantsLite } from "~/web/lite";
import { found } from "~/web/responses";
import { lookForTransfer } from "~/workflows/payments/instant-transfer";
import { shop } from "~/workflows/shop";

const requireTransfer = (reference: string) =>
  found(findInstantTransfer(reference), "We could not find that payment");

/** As on the return page, knowing the reference is the only guard. */
export async function loader({ request }: LoaderFunctionArgs) {
  const { searchParams } = new URL(request.url);
  const { reference } = requireTransfer(searchParams.get("reference") ?? "");
  await lookForTransfer(reference);

  const transfer = requireTransfer(reference);
  if (isSettled(transfer)) throw redirect(`/checkout/return?${new URLSearchParams({ reference })}`);

  const order = orderRow(replacementOrSelf(transfer.orderId));
  const state = stateOfAccount(transfer);
  const keepsChecking = mayStillArrive(transfer) && !searchParams.has("paused");
  // A lite page has no script, yet its browser may run scripts and so pass over <noscript>.
  const isLite = wantsLite(request.headers.get("Cookie"), request.headers.get("Save-Data"));
  return json(
    {
      reference,
      state,
      keepsChecking,
      account: state === "open" ? transfer.account : null,
      owing: transfer.amount,
      number: order.number,
      back: order.status === "checkout" ? `/checkout/${order.id}` : orderLinkPath(order),
      hasPracticeBank: shop().practiceGateway !== undefined,
    },
    { headers: keepsChecking && isLite ? { Refresh: String(CHECK_EVERY_SECONDS) } : {} },
  );
}

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta = pageTitle("Pay by instant transfer");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

const WAYS_BACK: Record<AccountState, string> = {
  open: "Pay another way",
  confirming: "Back to my order",
  rejected: "Pay again",
  expired: "I have not sent it: pay again",
  "order-changed": "I have not sent it: see my order",
  "order-paid": "See my order",
  "order-cancelled": "See my order",
};

export default function InstantTransfer() {
  const { reference, state, keepsChecking, account, owing, number, back, hasPracticeBank } =
    useLoaderData<typeof loader>();
  const here = instantTransferPath(reference);
  useKeepChecking(keepsChecking);

  return (
    <Page narrow title="Pay by instant transfer" intro={`Order #${number}`}>
      {account && <OpenAccount account={account} owing={owing} />}
      {state !== "open" && <ClosedAccount state={state} />}
      {account && hasPracticeBank && <PracticeBank account={account} back={here} />}
      {keepsChecking && (
        <div>
          <noscript>
            <meta httpEquiv="refresh" content={String(CHECK_EVERY_SECONDS)} />
          </noscript>
          <p>
            {account && "Once you have sent it, there is nothing to press. "}
            {`This page looks for your money every ${CHECK_EVERY_SECONDS} seconds. `}
            <Link to={`${here}&paused`} reloadDocument>
              Pause
            </Link>
          </p>
        </div>
      )}
      <div className="cluster">
        <ButtonLink variant="secondary" to={here} reloadDocument>
          Check now
        </ButtonLink>
        <ButtonLink variant={account ? "quiet" : "secondary"} to={back}>
          {WAYS_BACK[state]}
        </ButtonLink>
      </div>
      <p className="muted small">{`If you contact us, quote ${reference}.`}</p>
    </Page>
  );
}
