import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { OrderTable } from "~/components/orders/order-table";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listOrders } from "~/domain/orders/list";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { requireAdmin } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return { orders: listOrders(pagingFrom(new URL(request.url).searchParams, 6)) };
}

export const meta = pageTitle("Dashboard");

export default function Dashboard() {
  const { orders } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Dashboard">
      <Panel title="Recent orders">
        {orders.total === 0 ? (
          <EmptyState title="No recent orders" />
        ) : (
          <OrderTable orders={orders.items} />
        )}
        <Pagination of={orders} previousLabel="Prev" />
      </Panel>
    </AdminPage>
  );
}
