import { Link } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import type { OwedList, RiderCash } from "~/lib/payments/money-owed";
import { capitalise, plural } from "~/lib/text";
import { Icon } from "../../ui/icon";
import { Panel } from "../page";
import styles from "./owed-lists.module.css";

function Row(props: { to: string; name: string; detail: string; amount: Kobo }) {
  return (
    <li>
      <Link to={props.to} className={styles.row}>
        <span>
          <strong>{props.name}</strong> <small className="muted">{props.detail}</small>
        </span>
        <strong>{formatNaira(props.amount)}</strong>
        <Icon name="forward" size={16} />
      </Link>
    </li>
  );
}

interface OrdersProps {
  title: string;
  advice: string;
  list: OwedList;
  /** What follows an order's address in each row's link. */
  step?: string;
  /** The list of orders that holds the rest. */
  more: string;
}

export function OwedOrders({ title, advice, list, step = "", more }: OrdersProps) {
  if (list.count === 0) return null;
  const unlisted = list.count - list.orders.length;
  return (
    <Panel title={`${title} (${list.count})`}>
      <p className="small muted">{advice}</p>
      <ul>
        {list.orders.map(({ id, number, customerName, status, amount, since }) => (
          <Row
            key={id}
            to={`/admin/orders/${id}${step}`}
            name={`#${number} · ${customerName}`}
            detail={`${capitalise(status)} · ${formatDateTime(since)}`}
            amount={amount}
          />
        ))}
      </ul>
      {unlisted > 0 && <Link to={more} className="small">{`And ${unlisted} newer`}</Link>}
    </Panel>
  );
}

export function CashWithRiders({ riders }: { riders: RiderCash[] }) {
  if (riders.length === 0) return null;
  return (
    <Panel title="Cash with riders">
      <p className="small muted">Collected from buyers, and not yet handed over to you.</p>
      <ul>
        {riders.map(({ id, name, collections, amount, since }) => (
          <Row
            key={id}
            to={`/admin/riders/${id}`}
            name={name}
            detail={`${plural(collections, "payment")} since ${formatDateTime(since)}`}
            amount={amount}
          />
        ))}
      </ul>
    </Panel>
  );
}
