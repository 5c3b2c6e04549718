import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import type { OrderToPay } from "~/lib/payments/statement";
import styles from "./transfers.module.css";

export function describeWait({ placedAt, claimedAt, claimedBy }: OrderToPay): string {
  if (claimedAt === null) return `Ordered ${formatDateTime(placedAt)}`;
  return `Says paid ${formatDateTime(claimedAt)}${claimedBy ? `, from ${claimedBy}` : ""}`;
}

interface Props {
  order: OrderToPay;
  detail: string;
  /** What follows the order's address in its link. */
  step?: string;
  children?: ReactNode;
}

/** An order that a transfer may be for, beside the button that acts on it. */
export function OrderLine({ order, detail, step = "", children }: Props) {
  return (
    <div className={styles.line}>
      <Link to={`/admin/orders/${order.id}${step}`}>
        <strong>{`#${order.number} · ${order.customerName}`}</strong>{" "}
        <small className="muted">{detail}</small>
      </Link>
      {children}
    </div>
  );
}
