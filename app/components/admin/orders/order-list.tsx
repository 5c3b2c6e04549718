import { Link, useLocation } from "@remix-run/react";
import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { totalNow, type Order } from "~/lib/orders/order";
import { PaymentBadge, StatusBadge } from "../../orders/badges";
import { ButtonLink } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { ByWidth, Table, type Column } from "../../ui/table";
import { BatchFlag } from "../batches/stopped-batches";
import { May, useCan } from "../role";
import { RowMenu } from "../row-menu";
import styles from "./order-list.module.css";
import { StatusForm } from "./status-form";

export function DeleteOrderLink({
  order,
  back,
}: {
  order: Pick<Order, "id" | "number" | "toPack">;
  back: string;
}) {
  const to = `/admin/orders/${order.id}/delete?${new URLSearchParams({ back })}`;
  // A toast has no room for the warning that the page gives.
  if (order.toPack !== null) {
    return (
      <May to="manage-money">
        <ButtonLink variant="quiet" small to={to}>
          Delete
        </ButtonLink>
      </May>
    );
  }
  return (
    <May to="manage-money">
      <ConfirmLink to={to} question={`Delete order #${order.number}?`}>
        Delete
      </ConfirmLink>
    </May>
  );
}

const FACTS: Column<Order>[] = [
  {
    heading: "Order",
    kind: "lead",
    phone: "title",
    cell: (order) => (
      <>
        <Link to={`/admin/orders/${order.id}`} className={styles.number}>{`#${order.number}`}</Link>{" "}
        <BatchFlag order={order} />
        <ByWidth phone={<span className={styles.date}>{formatDate(order.date)}</span>} />
      </>
    ),
  },
  {
    heading: "Customer",
    phone: "detail",
    cell: ({ customerName, date }) => (
      <>
        {customerName}
        <ByWidth desk={<p className={styles.date}>{formatDateTime(date)}</p>} />
      </>
    ),
  },
  {
    heading: "Total",
    kind: "number",
    phone: "figure",
    cell: (order) => formatNaira(totalNow(order)),
  },
  {
    heading: "Payment",
    phone: "state",
    cell: (order) => (
      <>
        <PaymentBadge order={order} /> <ByWidth phone={<StatusBadge status={order.status} />} />
      </>
    ),
  },
];

/** With `editable`, each row on a desk has its status dropdown and a way to delete it. */
export function OrderList({ orders, editable }: { orders: Order[]; editable?: boolean }) {
  const { pathname, search } = useLocation();
  const mayDelete = useCan("manage-money");
  const status: Column<Order> = {
    heading: "Status",
    cell: (order) =>
      editable && order.status !== "cancelled" ? (
        <StatusForm order={order} />
      ) : (
        <StatusBadge status={order.status} />
      ),
  };
  const actions: Column<Order> = {
    heading: "Actions",
    kind: "actions",
    cell: (order) => (
      <RowMenu name={`#${order.number}`}>
        <DeleteOrderLink order={order} back={pathname + search} />
      </RowMenu>
    ),
  };

  const columns = [...FACTS, status, ...(editable && mayDelete ? [actions] : [])];
  return <Table caption="Orders" rows={orders} columns={columns} />;
}
