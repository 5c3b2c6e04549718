import { Link } from "@remix-run/react";
import { formatDate } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import type { Order } from "~/lib/orders";
import { Table } from "../ui/table";
import { PaymentBadge, StatusBadge } from "./badges";

export function OrderTable({ orders, linkBase }: { orders: Order[]; linkBase?: string }) {
  return (
    <Table
      caption="Orders"
      rows={orders}
      columns={[
        {
          heading: "Order",
          kind: "lead",
          cell: ({ id, number }) =>
            linkBase ? <Link to={`${linkBase}/${id}`}>#{number}</Link> : `#${number}`,
        },
        { heading: "Date", cell: (order) => formatDate(order.date) },
        { heading: "Name", cell: (order) => order.customerName },
        { heading: "Payment", cell: (order) => <PaymentBadge balance={order.balance} /> },
        { heading: "Status", cell: (order) => <StatusBadge status={order.status} /> },
        { heading: "Total", kind: "number", cell: (order) => formatNaira(order.total) },
      ]}
    />
  );
}
