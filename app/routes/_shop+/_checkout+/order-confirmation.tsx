import { redirect, type LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LineList } from "~/components/orders/line-list";
import { Totals } from "~/components/orders/totals";
import { Page } from "~/components/shop/page";
import { findOwnOrder } from "~/domain/orders/view";
import { addressLines } from "~/lib/address";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { requireUser } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const order = findOwnOrder(user.id, new URL(request.url).searchParams.get("order") ?? "");
  if (!order || order.status === "checkout" || order.status === "cancelled")
    throw redirect("/my-orders");
  return { order };
}

export const meta = pageTitle("Thank you");

export default function OrderConfirmation() {
  const { order } = useLoaderData<typeof loader>();
  return (
    <Page title="Thank you for your order" intro={`Order #${order.number}`} narrow>
      <p>Estimated delivery: {formatDate(order.estimatedDelivery)}</p>
      <LineList lines={order.lines} />
      <Totals totals={order} />
      {order.address && <address>{addressLines(order.address).join(", ")}</address>}
    </Page>
  );
}
