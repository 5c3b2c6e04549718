import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { OrderTable } from "~/components/orders/order-table";
import { Page } from "~/components/shop/page";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listOwnOrders } from "~/domain/orders/view";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { requireUser } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  return { orders: listOwnOrders(user.id, pagingFrom(new URL(request.url).searchParams, 20)) };
}

export const meta = pageTitle("My Orders");

export default function MyOrders() {
  const { orders } = useLoaderData<typeof loader>();
  return (
    <Page title="My Orders">
      {orders.total === 0 ? (
        <EmptyState title="You have no orders yet." />
      ) : (
        <OrderTable orders={orders.items} />
      )}
      <Pagination of={orders} />
    </Page>
  );
}
