import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AccountPage } from "~/components/account/account-page";
import { OrderHistory } from "~/components/account/order-history";
import { Pagination } from "~/components/ui/pagination";
import { listOwnOrders } from "~/domain/orders/view";
import { confirmingFor } from "~/domain/payments/confirming";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { requireUser } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  const paging = pagingFrom(new URL(request.url).searchParams, 20);
  return { user, confirming: confirmingFor(user), orders: listOwnOrders(user.id, paging) };
}

export const meta = pageTitle("My Orders");

export default function MyOrders() {
  const { user, orders, confirming } = useLoaderData<typeof loader>();
  return (
    <AccountPage user={user} title="My Orders">
      <OrderHistory orders={orders.items} confirming={confirming} />
      <Pagination of={orders} />
    </AccountPage>
  );
}
