import { formatDate, formatMonth } from "~/lib/dates";
import { formatNaira, KOBO_PER_NAIRA, sum, type Kobo } from "~/lib/money";
import type { DaySales } from "~/lib/reports/dashboard";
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

interface Props {
  title: string;
  /** What one bar stands for. */
  step: "day" | "month";
  bars: DaySales[];
}

/** The bars stretch to any width, so their labels are ordinary text beside them. */
export function SalesChart({ title, step, bars }: Props) {
  const name = step === "day" ? shortDate : formatMonth;
  const describe = ({ day, sales, orders }: DaySales) =>
    `${name(day)}: ${formatNaira(sales)} from ${plural(orders, "order")}`;
  const scale = scaleFor(Math.max(...bars.map(({ sales }) => sales)));
  const total = formatNaira(sum(bars.map(({ sales }) => sales)));
  const labelled = bars.filter((_, index) =>
    [0, bars.length >> 1, bars.length - 1].includes(index),
  );

  return (
    <Panel title={title} actions={<strong>{total}</strong>}>
      <div className={styles.chart} aria-hidden="true">
        <div className={styles.amounts}>
          {[scale, scale / 2, 0].map((amount) => (
            <span key={amount}>{formatNaira(amount)}</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${bars.length} ${HEIGHT}`} preserveAspectRatio="none">
          {[0, HEIGHT / 2, HEIGHT].map((y) => (
            <line key={y} x2={bars.length} y1={y} y2={y} />
          ))}
          {bars.map((one, index) => {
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
            <span key={day}>{name(day)}</span>
          ))}
        </div>
      </div>
      <details className={styles.figures}>
        <summary>{`Figures for each ${step}`}</summary>
        <ol>
          {bars.map((one) => (
            <li key={one.day}>{describe(one)}</li>
          ))}
        </ol>
      </details>
    </Panel>
  );
}
