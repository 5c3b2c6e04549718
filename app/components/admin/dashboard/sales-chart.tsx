import type { DaySales } from "~/lib/dashboard";
import { formatDate } from "~/lib/dates";
import { formatNaira, KOBO_PER_NAIRA, sum, type Kobo } from "~/lib/money";
import { plural } from "~/lib/text";
import { Panel } from "../page";
import styles from "./sales-chart.module.css";

const HEIGHT = 100;
const SMALLEST_SCALE = 10_000 * KOBO_PER_NAIRA;

/** A round figure at or above the highest bar, whose half is round too. */
function scaleFor(highest: Kobo): Kobo {
  const top = Math.max(highest, SMALLEST_SCALE);
  const step = 10 ** Math.floor(Math.log10(top));
  return Math.ceil(top / step) * step;
}

const shortDate = (day: number) => formatDate(day).replace(/ \d+$/, "");

const describe = ({ day, sales, orders }: DaySales) =>
  `${shortDate(day)}: ${formatNaira(sales)} from ${plural(orders, "order")}`;

/** The bars stretch to any width, so their labels are ordinary text beside them. */
export function SalesChart({ days }: { days: DaySales[] }) {
  const scale = scaleFor(Math.max(...days.map(({ sales }) => sales)));
  const total = formatNaira(sum(days.map(({ sales }) => sales)));
  const labelled = days.filter((_, index) =>
    [0, days.length >> 1, days.length - 1].includes(index),
  );

  return (
    <Panel title={`Sales, last ${days.length} days`} actions={<strong>{total}</strong>}>
      <div className={styles.chart} aria-hidden="true">
        <div className={styles.amounts}>
          {[scale, scale / 2, 0].map((amount) => (
            <span key={amount}>{formatNaira(amount)}</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${days.length} ${HEIGHT}`} preserveAspectRatio="none">
          {[0, HEIGHT / 2, HEIGHT].map((y) => (
            <line key={y} x2={days.length} y1={y} y2={y} />
          ))}
          {days.map((one, index) => {
            const height = Math.round((Math.max(0, one.sales) / scale) * HEIGHT * 10) / 10;
            return (
              <rect key={one.day} x={index + 0.15} width={0.7} y={HEIGHT - height} height={height}>
                <title>{describe(one)}</title>
              </rect>
            );
          })}
        </svg>
        <div className={styles.dates}>
          {labelled.map(({ day }) => (
            <span key={day}>{shortDate(day)}</span>
          ))}
        </div>
      </div>
      <details className={styles.figures}>
        <summary>Figures for each day</summary>
        <ol>
          {days.map((one) => (
            <li key={one.day}>{describe(one)}</li>
          ))}
        </ol>
      </details>
    </Panel>
  );
}
