import { Fragment } from "react";
import { formatNaira } from "~/lib/money";
import { totalsRows, type Totals as TotalsData } from "~/lib/orders/order";
import styles from "./totals.module.css";

export function Totals({ totals }: { totals: TotalsData }) {
  return (
    <dl className={styles.totals}>
      {totalsRows(totals).map(([label, amount]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </Fragment>
      ))}
      <dt className={styles.total}>Total</dt>
      <dd className={styles.total}>{formatNaira(totals.total)}</dd>
    </dl>
  );
}
