import { clsx } from "clsx";
import styles from "./order-link.module.css";

export function Rows({ of, copyable }: { of: [string, string][]; copyable?: boolean }) {
  return (
    <dl className={clsx(styles.rows, copyable && styles.copyable)}>
      {of.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
