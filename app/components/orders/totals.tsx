import { Fragment } from "react";
import { formatNaira } from "~/lib/money";
import { creditRows, totalsRows, type Totals as TotalsData } from "~/lib/orders/order";
import styles from "./totals.module.css";

function Rows({ of }: { of: [label: string, amount: string][] }) {
  return of.map(([label, amount]) => (
    <Fragment key={label}>
      <dt>{label}</dt>
      <dd>{amount}</dd>
    </Fragment>
  ));
}

export function Totals({ totals }: { totals: TotalsData }) {
  return (
    <dl className={styles.totals}>
      <Rows of={totalsRows(totals)} />
      <dt className={styles.total}>Total</dt>
      <dd className={styles.total}>{formatNaira(totals.total)}</dd>
      <Rows of={creditRows(totals)} />
    </dl>
  );
}
