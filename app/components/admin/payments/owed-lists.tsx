import { Form, Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import type { OwedList, RiderCash } from "~/lib/payments/money-owed";
import { capitalise, plural } from "~/lib/text";
import { SubmitButton } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Panel } from "../page";
import styles from "./owed-lists.module.css";

interface RowProps {
  to: string;
  name: string;
  detail: string;
  amount: Kobo;
  children?: ReactNode;
}

function Row({ to, name, detail, amount, children }: RowProps) {
  return (
    <li>
      <Link to={to} className={styles.row}>
        <span>
          <strong>{name}</strong> <small className="muted">{detail}</small>
        </span>
        <strong>{formatNaira(amount)}</strong>
        <Icon name="forward" size={16} />
      </Link>
      {children}
    </li>
  );
}

function Release({ id, number }: { id: string; number: string }) {
  return (
    <Form method="post" className={styles.release} preventScrollReset>
      <input type="hidden" name="orderId" value={id} />
      <SubmitButton name="intent" value="release" variant="secondary" small>
        {`Release the stock of #${number}`}
      </SubmitButton>
    </Form>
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
  releasable?: boolean;
}

export function OwedOrders({ title, advice, list, step = "", more, releasable }: OrdersProps) {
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
          >
            {releasable && <Release id={id} number={number} />}
          </Row>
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
