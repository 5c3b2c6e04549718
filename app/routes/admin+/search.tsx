import type { LoaderFunctionArgs } from "@remix-run/node";
import { Form, Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FoundCustomers, FoundProducts } from "~/components/admin/found";
import { OrderList } from "~/components/admin/orders/order-list";
import { AdminPage, Panel } from "~/components/admin/page";
import { useCan } from "~/components/admin/role";
import { Field } from "~/components/forms/fields";
import { EmptyState } from "~/components/ui/empty-state";
import { listInventory } from "~/domain/catalogue/inventory";
import { searchCustomers } from "~/domain/customers/search";
import { newestOrders } from "~/domain/orders/list";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { seeOther } from "~/web/responses";

const FEW = { page: 1, size: 5 };

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  const search = new URL(request.url).searchParams.get("q")?.trim().slice(0, 100) ?? "";
  if (!search) return { search, found: null };

  const orders = newestOrders({ search }, FEW.size);
  const numbered = orders.find(({ number }) => number === search.replace("#", "").toUpperCase());
  if (numbered) throw seeOther(`/admin/orders/${numbered.id}`);

  const found = {
    customers: searchCustomers(search, FEW.size),
    orders,
    products: listInventory({ search }, FEW).items,
  };
  return { search, found };
}

export const meta = pageTitle("Find");

function Results(props: { title: string; count: number; all?: string; children: ReactNode }) {
  const { title, count, all, children } = props;
  if (count === 0) return null;
  const link = all && count === FEW.size && (
    <Link to={all} className="small">{`All these ${title.toLowerCase()}`}</Link>
  );
  return (
    <Panel title={title} actions={link}>
      {children}
    </Panel>
  );
}

export default function Search() {
  const { search, found } = useLoaderData<typeof loader>();
  const mayEdit = useCan("manage-catalogue");
  const listOf = (kind: string) => `/admin/${kind}?${new URLSearchParams({ search })}`;
  return (
    <AdminPage title="Find" narrow>
      <Form key={search} role="search">
        <Field
          field={{ id: "find", name: "q", initialValue: search }}
          label="Order number, name, phone, product or SKU"
          type="search"
          enterKeyHint="search"
          // eslint-disable-next-line jsx-a11y/no-autofocus -- the empty page has nothing but this box
          autoFocus={!search}
        />
      </Form>
      {found && (
        <>
          <Results title="Customers" count={found.customers.length} all={listOf("customers")}>
            <FoundCustomers customers={found.customers} />
          </Results>
          <Results
            title="Products"
            count={found.products.length}
            all={mayEdit ? listOf("products") : undefined}
          >
            <FoundProducts products={found.products} mayEdit={mayEdit} />
          </Results>
          <Results title="Orders" count={found.orders.length} all={listOf("orders")}>
            <OrderList orders={found.orders} />
          </Results>
          {Object.values(found).flat().length === 0 && (
            <EmptyState
              title="Nothing found"
              text="Try fewer letters, or the end of a phone number."
            />
          )}
        </>
      )}
    </AdminPage>
  );
}
