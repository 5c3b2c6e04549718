import { clsx } from "clsx";
import { formatDate } from "~/lib/dates";
import type { Progress } from "~/lib/orders/order";
import { Icon } from "../ui/icon";
import styles from "./timeline.module.css";

interface Step {
  name: string;
  /** When it happened, if it has. */
  at: number | null;
}

function stepsOf({ status, pickup, date, shippedAt, deliveredAt, cancelledAt }: Progress): Step[] {
  const placed = { name: "Order placed", at: date };
  const shipped = { name: pickup ? "Ready for pickup" : "Shipped", at: shippedAt };
  if (status !== "cancelled") {
    return [placed, shipped, { name: pickup ? "Collected" : "Delivered", at: deliveredAt }];
  }
  return [placed, ...(shippedAt === null ? [] : [shipped]), { name: "Cancelled", at: cancelledAt }];
}

export function Timeline({ order }: { order: Progress }) {
  return (
    <ol className={styles.timeline} aria-label="Progress">
      {stepsOf(order).map(({ name, at }) => (
        <li key={name} className={clsx(at !== null && styles.done)}>
          <span className={styles.mark}>
            {at !== null && <Icon name={name === "Cancelled" ? "close" : "check"} size={16} />}
          </span>
          <strong>{name}</strong>
          <p className="muted">{at === null ? "Not yet" : formatDate(at)}</p>
        </li>
      ))}
    </ol>
  );
}
