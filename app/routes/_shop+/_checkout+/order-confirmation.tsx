import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { Timeline } from "~/components/orders/timeline";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink } from "~/components/ui/button";
import { findPlacedOrder } from "~/domain/orders/my-orders";
import { pageTitle } from "~/lib/page-title";
import { requireUser } from "~/web/guards";
import { shop } from "~/workflows/shop";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const order = findPlacedOrder(user.id, new URL(request.url).searchParams.get("order") ?? "");
  if (!order || order.status === "cancelled") throw redirect("/my-orders");
  return { order, sendsMail: shop().mailer !== undefined };
}

export const meta = pageTitle("Thank you");

export default function OrderConfirmation() {
  const { order, sendsMail } = useLoaderData<typeof loader>();
  const intro = (
    <>
      Order <strong>{`#${order.number}`}</strong> is confirmed.
      {sendsMail && ` Your receipt is on its way to ${order.email}.`}
    </>
  );
  return (
    <Page title="Thank you for your order" intro={intro}>
      <WithSummary summary={<OrderSummary lines={order.lines} totals={order} />}>
        <Timeline order={order} />
        <OrderFacts order={order} />
        <div className="cluster">
          <ButtonLink to="/profile">See it in your profile</ButtonLink>
          <ButtonLink variant="secondary" to="/collections/all">
            Continue shopping
          </ButtonLink>
        </div>
      </WithSummary>
    </Page>
  );
}
