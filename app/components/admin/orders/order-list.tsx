import { Link, useLocation } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { totalNow, type Order } from "~/lib/orders/order";
import { PaymentBadge, StatusBadge } from "../../orders/badges";
import { ButtonLink } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { Table, type Column } from "../../ui/table";
import { BatchFlag } from "../batches/stopped-batches";
import { May } from "../role";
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
    cell: (order) => (
      <>
        <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>{" "}
        <BatchFlag order={order} />
      </>
    ),
  },
  {
    heading: "Customer",
    cell: ({ customerName, date }) => (
      <>
        {customerName}
        <p className={styles.date}>{formatDateTime(date)}</p>
      </>
    ),
  },
  { heading: "Total", kind: "number", cell: (order) => formatNaira(totalNow(order)) },
  { heading: "Payment", cell: (order) => <PaymentBadge order={order} /> },
];

/** With `editable`, each row has its status dropdown and a way to delete it. */
export function OrderList({ orders, editable }: { orders: Order[]; editable?: boolean }) {
  const { pathname, search } = useLocation();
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
    cell: (order) => <DeleteOrderLink order={order} back={pathname + search} />,
  };

  return (
    <div className={editable ? styles.editable : styles.list}>
      <Table
        caption="Orders"
        rows={orders}
        columns={[...FACTS, status, ...(editable ? [actions] : [])]}
      />
    </div>
  );
}
