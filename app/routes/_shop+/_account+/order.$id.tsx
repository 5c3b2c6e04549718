import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { DeleteOrderLink } from "~/components/account/order-history";
import { PaymentBadge, StatusBadge } from "~/components/orders/badges";
import { News } from "~/components/orders/news";
import { OrderFacts } from "~/components/orders/order-facts";
import { OrderSummary } from "~/components/orders/order-summary";
import { ReviewLinks } from "~/components/orders/review-links";
import { Timeline } from "~/components/orders/timeline";
import { Page, WithSummary } from "~/components/shop/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { buyAgain, findPlacedOrder } from "~/domain/orders/my-orders";
import { newsOf } from "~/domain/orders/view";
import { formatNaira } from "~/lib/money";
import { orderLinkPath } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { requireUser } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const order = found(findPlacedOrder(user.id, params.id ?? ""), "No order details found");
  return { order, news: newsOf(order.id) };
}

/** "Buy again". */
export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request);
  const order = found(findPlacedOrder(user.id, params.id ?? ""), "No order details found");
  const leftOut = buyAgain(user.id, order.id).map((line) => line.name);
  if (leftOut.length === 0) return redirectWithNotice("/cart", "success", "Added to your cart");

  const next = leftOut.length === order.lines.length ? `/order/${order.id}` : "/cart";
  return redirectWithNotice(next, "warning", `We no longer have enough of ${leftOut.join(", ")}.`);
}

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ order }) => `Order #${order.number}`,
);

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function OrderPage() {
  const { order, news } = useLoaderData<typeof loader>();
  const badges = (
    <span className="cluster">
      <StatusBadge status={order.status} />
      <PaymentBadge order={order} />
    </span>
  );
  return (
    <Page title={`Order #${order.number}`} intro={badges}>
      <WithSummary summary={<OrderSummary lines={order.lines} totals={order} />}>
        {order.balance.owing > 0 && (
          <div>
            <ButtonLink
              to={orderLinkPath(order)}
            >{`Pay ${formatNaira(order.balance.owing)}`}</ButtonLink>
          </div>
        )}
        <News news={news} />
        <Timeline order={order} />
        <OrderFacts order={order} />
        <ReviewLinks order={order} />
        <Form method="post" className="cluster">
          <SubmitButton>Buy again</SubmitButton>
          <ButtonLink variant="secondary" to="/my-orders">
            My Orders
          </ButtonLink>
          <DeleteOrderLink order={order} />
        </Form>
      </WithSummary>
    </Page>
  );
}
