import { Link } from "@remix-run/react";
import { formatDate } from "~/lib/dates";
import { formatNaira, sum } from "~/lib/money";
import { unitsKept } from "~/lib/orders/credits";
import { totalNow, type Order } from "~/lib/orders/order";
import type { ConfirmingPayment } from "~/lib/payments/payment";
import { plural } from "~/lib/text";
import { Confirming } from "../checkout/confirming";
import { PaymentBadge, StatusBadge } from "../orders/badges";
import { ButtonLink } from "../ui/button";
import { ConfirmLink } from "../ui/confirm";
import { EmptyState } from "../ui/empty-state";
import { Picture } from "../ui/picture";
import { Table, type Column } from "../ui/table";
import styles from "./order-history.module.css";

export const deleteQuestion = (number: string) =>
  `Delete order #${number} from your list? This does not cancel it.`;

export function DeleteOrderLink({ order }: { order: Order }) {
  return (
    <ConfirmLink to={`/order/${order.id}/delete`} question={deleteQuestion(order.number)}>
      Delete
    </ConfirmLink>
  );
}

function OrderLink({ order: { id, number, lines } }: { order: Order }) {
  return (
    <Link to={`/order/${id}`} className={styles.order}>
      <Picture picture={lines[0]?.picture} sizes="48px" className={styles.picture} decorative />
      <span>
        {`#${number}`}
        <small>{plural(sum(lines.map(unitsKept)), "item")}</small>
      </span>
    </Link>
  );
}

const COLUMNS: Column<Order>[] = [
  { heading: "Order", kind: "lead", cell: (order) => <OrderLink order={order} /> },
  { heading: "Date", cell: (order) => formatDate(order.date) },
  { heading: "Payment", cell: (order) => <PaymentBadge order={order} /> },
  { heading: "Status", cell: (order) => <StatusBadge status={order.status} /> },
  { heading: "Total", kind: "number", cell: (order) => formatNaira(totalNow(order)) },
  { heading: "Actions", kind: "actions", cell: (order) => <DeleteOrderLink order={order} /> },
];

/** A payment that is being confirmed may be all that there is to show. */
export function OrderHistory({
  orders,
  confirming,
}: {
  orders: Order[];
  confirming?: ConfirmingPayment;
}) {
  return (
    <>
      <Confirming payment={confirming} />
      {(orders.length > 0 || !confirming) && <Orders orders={orders} />}
    </>
  );
}

function Orders({ orders }: { orders: Order[] }) {
  if (orders.length > 0) return <Table caption="Your orders" rows={orders} columns={COLUMNS} />;
  return (
    <div className={styles.none}>
      <EmptyState title="You have no orders yet." text="When you buy, you can follow it here.">
        <ButtonLink to="/collections/all">Start shopping</ButtonLink>
      </EmptyState>
    </div>
  );
}
