import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import {
  AddressesPanel,
  ContactsPanel,
  LoginPanel,
} from "~/components/admin/customers/contact-panels";
import { CustomerRows } from "~/components/admin/customers/customer-rows";
import styles from "~/components/admin/customers/customers.module.css";
import { DetailsPanel, TermsPanel } from "~/components/admin/customers/edit-panels";
import {
  CreditPanel,
  OrdersPanel,
  PastOrdersPanel,
} from "~/components/admin/customers/history-panels";
import { RefusedParcels } from "~/components/admin/customers/parts";
import { Figures } from "~/components/admin/figures";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { May, useCan } from "~/components/admin/role";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { lookalikesOf, toCustomerDetail, unjoinedLoginsOf } from "~/domain/customers/detail";
import { addressesOf, pageOfOrderRows, pageOfPastOrders } from "~/domain/customers/history";
import { storeCreditOf } from "~/domain/customers/store-credit";
import { toOrder } from "~/domain/orders/view";
import { formatDate } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { actOnCustomer, formValuesOf, requireRecord } from "~/web/back-office/customers";

const ORDERS_A_PAGE = 10;

export async function loader(args: LoaderFunctionArgs) {
  const { record } = await requireRecord(args, "handle-orders");
  const params = new URL(args.request.url).searchParams;
  const orders = pageOfOrderRows(record.id, pagingFrom(params, ORDERS_A_PAGE));
  return {
    customer: toCustomerDetail(record),
    values: formValuesOf(record),
    orders: { ...orders, items: orders.items.map(toOrder) },
    pastOrders: pageOfPastOrders(record.id, pagingFrom(params, ORDERS_A_PAGE, "past")),
    addresses: addressesOf(record),
    credit: storeCreditOf(record.id),
    lookalikes: lookalikesOf(record),
    logins: unjoinedLoginsOf(record),
  };
}

export const action = (args: ActionFunctionArgs) => actOnCustomer(args);

export const meta = pageTitle("Customer");

export default function CustomerPage() {
  const { customer, values, orders, pastOrders, addresses, credit, lookalikes, logins } =
    useLoaderData<typeof loader>();
  const { id, label, note, lastOrderAt } = customer;
  const here = `/admin/customers/${id}`;
  const toMerge = useCan("manage-people")
    ? (other: number) => `${here}/merge?with=${other}`
    : undefined;
  const figures = {
    Orders: String(customer.orderCount),
    Spent: formatNaira(customer.spend),
    Owing: formatNaira(customer.owing),
    "Last order": lastOrderAt === null ? "None" : formatDate(lastOrderAt),
  };

  return (
    <AdminPage
      title={label}
      back={{ to: "/admin/customers", label: "Customers" }}
      actions={
        <ButtonLink small to={`/admin/new-order?customer=${id}`}>
          New order
        </ButtonLink>
      }
    >
      <RefusedParcels count={customer.refusedParcels} />
      {note && (
        <Callout>
          <p className={styles.note}>{note}</p>
        </Callout>
      )}
      <Figures figures={figures} />
      <Columns
        sideFirst
        side={
          <>
            <ContactsPanel contacts={customer.contacts} />
            <AddressesPanel addresses={addresses} />
            {lookalikes.length > 0 && (
              <Panel title="May be the same person">
                <CustomerRows customers={lookalikes} to={toMerge} />
              </Panel>
            )}
          </>
        }
      >
        <OrdersPanel orders={orders} />
        <PastOrdersPanel orders={pastOrders} />
        <CreditPanel balance={customer.storeCredit} entries={credit} />
        <DetailsPanel customer={customer} values={values.details} />
        <TermsPanel customer={customer} values={values.terms} />
        <LoginPanel login={customer.login} candidates={logins} />
        <May to="manage-people">
          <div className="cluster">
            <ButtonLink variant="secondary" small to={`${here}/merge`}>
              Merge
            </ButtonLink>
            <ButtonLink variant="secondary" small to={`${here}/export`} reloadDocument>
              Export their data
            </ButtonLink>
            <ButtonLink variant="quiet" small to={`${here}/erase`}>
              Erase
            </ButtonLink>
          </div>
        </May>
      </Columns>
    </AdminPage>
  );
}
