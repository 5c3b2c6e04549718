import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { CustomerRows } from "~/components/admin/customers/customer-rows";
import { CustomerFilters } from "~/components/admin/customers/filters";
import { AdminPage } from "~/components/admin/page";
import { May } from "~/components/admin/role";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listCustomers, tagsInUse } from "~/domain/customers/list";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { customerFilterFrom } from "~/lib/schemas/customers";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const params = new URL(request.url).searchParams;
  const { filter, problems, sort } = customerFilterFrom(params);
  const customers = listCustomers(filter, pagingFrom(params, 50), sort);
  return { filter, problems, customers, tags: tagsInUse() };
}

export const meta = pageTitle("Customers");

export default function Customers() {
  const { filter, problems, customers, tags } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  const isFiltered = Object.values(filter).some(Boolean);

  return (
    <AdminPage
      title="Customers"
      actions={
        <ButtonLink variant="secondary" small to="/admin/customers/new">
          Add a customer
        </ButtonLink>
      }
    >
      {problems.length > 0 && (
        <Callout tone="warn">{`${problems.join(". ")}. That filter was left out.`}</Callout>
      )}
      <CustomerFilters filter={filter} tags={tags} total={customers.total} />
      {customers.total > 0 && <CustomerRows customers={customers.items} />}
      {customers.total === 0 && isFiltered && (
        <EmptyState title="No customer matches" text="Try fewer letters, or clear a filter." />
      )}
      {customers.total === 0 && !isFiltered && (
        <EmptyState
          title="No customers yet"
          text="Everyone who orders is listed here. You can also add or import them."
        />
      )}
      <Pagination of={customers} />
      <May to="manage-people">
        <div className="cluster">
          <ButtonLink
            variant="secondary"
            small
            to={`/admin/customers/export${search}`}
            reloadDocument
          >
            Export CSV
          </ButtonLink>
          <ButtonLink variant="secondary" small to={`/admin/letters/new/edit${search}`}>
            Write to them
          </ButtonLink>
          <ButtonLink variant="quiet" small to="/admin/import">
            Import customers
          </ButtonLink>
        </div>
      </May>
    </AdminPage>
  );
}
