import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { OrderFilters } from "~/components/admin/orders/order-filters";
import { OrderList } from "~/components/admin/orders/order-list";
import { AdminPage, Panel } from "~/components/admin/page";
import { ErrorPage } from "~/components/error-page";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listOrders } from "~/domain/orders/list";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { orderFiltersFrom } from "~/lib/schemas/orders";
import { plural } from "~/lib/text";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const { searchParams } = new URL(request.url);
  const filters = orderFiltersFrom(searchParams);
  return {
    orders: listOrders(pagingFrom(searchParams, 25), filters),
    isFiltered: Object.values(filters).some(Boolean),
    showsDeleted: filters.status === "deleted",
  };
}

export const meta = pageTitle("Orders");

export function ErrorBoundary() {
  return (
    <ErrorPage failure="Failed to fetch orders" home="/admin" homeLabel="Back to the dashboard" />
  );
}

export default function Orders() {
  const { orders, isFiltered, showsDeleted } = useLoaderData<typeof loader>();
  const clear = isFiltered && (
    <ButtonLink variant="quiet" small to="/admin/orders">
      Show all orders
    </ButtonLink>
  );
  return (
    <AdminPage
      title="Orders"
      actions={
        <ButtonLink small to="/admin/new-order">
          Enter an order
        </ButtonLink>
      }
    >
      <OrderFilters />
      {orders.total === 0 ? (
        <EmptyState
          title="No Orders found"
          text={isFiltered ? undefined : "An order shows here as soon as it is placed."}
        >
          {clear}
        </EmptyState>
      ) : (
        <Panel>
          {showsDeleted && <p className="small muted">Open an order to restore it.</p>}
          <OrderList orders={orders.items} editable={!showsDeleted} />
          <div className="cluster small muted">
            {plural(orders.total, showsDeleted ? "deleted order" : "order")} {clear}
          </div>
          <Pagination of={orders} />
        </Panel>
      )}
    </AdminPage>
  );
}
