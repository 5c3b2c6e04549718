import {
  redirect,
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
} from "@remix-run/node";
import { Form, useLoaderData, useSearchParams } from "@remix-run/react";
import { LineList } from "~/components/orders/line-list";
import { Totals } from "~/components/orders/totals";
import { Page } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { findOwnOrder } from "~/domain/orders/view";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { requireUser } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { found } from "~/web/responses";
import { beginPayment } from "~/workflows/payments/begin";

async function requireCheckout({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const order = found(findOwnOrder(user.id, params.id ?? ""), "No order details found");
  if (order.status !== "checkout") throw redirect(`/order-confirmation?order=${order.id}`, 303);
  return order;
}

export async function loader(args: LoaderFunctionArgs) {
  return { order: await requireCheckout(args) };
}

export async function action(args: ActionFunctionArgs) {
  const order = await requireCheckout(args);
  try {
    const { authorizationUrl } = await beginPayment(order.id, originOf(args.request));
    return redirectDocument(authorizationUrl, 303);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const next = error.kind === "conflict" ? "/checkout" : `/checkout/${order.id}`;
    return redirectWithNotice(next, "error", error.message);
  }
}

export const meta = pageTitle("Payment");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Payment() {
  const { order } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  return (
    <Page title="Payment" narrow>
      {params.has("cancelled") && <Callout tone="warn">Payment cancelled</Callout>}
      <LineList lines={order.lines} />
      <Totals totals={order} />
      <Form method="post">
        <SubmitButton wide>Pay with Paystack</SubmitButton>
      </Form>
    </Page>
  );
}
