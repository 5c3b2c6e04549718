import { formatNaira } from "~/lib/money";
import type { Totals as TotalsData } from "~/lib/orders";
import styles from "./totals.module.css";

export function Totals({ totals }: { totals: TotalsData }) {
  const { subtotal, discount, discountLabel, deliveryFee, total } = totals;
  return (
    <dl className={styles.totals}>
      <dt>Subtotal</dt>
      <dd>{formatNaira(subtotal)}</dd>
      {discount > 0 && (
        <>
          <dt>{`Discount (${discountLabel})`}</dt>
          <dd>{formatNaira(-discount)}</dd>
        </>
      )}
      <dt>Shipping</dt>
      <dd>{deliveryFee === 0 ? "Free Delivery" : formatNaira(deliveryFee)}</dd>
      <dt className={styles.total}>Total</dt>
      <dd className={styles.total}>{formatNaira(total)}</dd>
    </dl>
  );
}
