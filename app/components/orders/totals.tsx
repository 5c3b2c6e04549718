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
  const rows = totalsRows(totals);
  rows.push(["Total", formatNaira(totals.total)], ...creditRows(totals));
  const [label, amount] = rows.pop() ?? [];
  return (
    <dl className={styles.totals}>
      <Rows of={rows} />
      <dt className={styles.total}>{label}</dt>
      <dd className={styles.total}>{amount}</dd>
    </dl>
  );
}
