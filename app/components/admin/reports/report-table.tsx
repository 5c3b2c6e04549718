import { formatNaira } from "~/lib/money";
import {
  FIGURE_NAMES,
  figuresFor,
  GROUPINGS,
  isCount,
  type Figures,
  type Grouping,
  type ReportRow,
} from "~/lib/reports/figures";
import styles from "./reports.module.css";

const show = (row: Figures, figure: keyof Figures) =>
  isCount(figure) ? row[figure].toLocaleString("en") : formatNaira(row[figure]);

/** The CSV has every figure. The screen has room for those that matter, the result first. */
function shownFigures(by: Grouping, totals: Figures): (keyof Figures)[] {
  const first: (keyof Figures)[] = ["net", "margin", by === "product" ? "units" : "orders"];
  const leftOut = [...first, "units", "owing", "uncosted", totals.vat === 0 && "vat"];
  return [...first, ...figuresFor(by).filter((figure) => !leftOut.includes(figure))];
}

function Bar({ share }: { share: number }) {
  return (
    <svg className={styles.bar} aria-hidden="true">
      <rect width={`${Math.round(Math.max(0, share) * 100)}%`} height="100%" />
    </svg>
  );
}

interface Props {
  by: Grouping;
  rows: ReportRow[];
  totals: Figures;
}

/** Figures are compared down a column, so on a phone this scrolls instead of turning into cards. */
export function ReportTable({ by, rows, totals }: Props) {
  const figures = shownFigures(by, totals);
  const highest = Math.max(1, ...rows.map((row) => row.net));
  const hasExpenses = rows.some(({ expenses }) => expenses);
  const headings = figures.map((figure) => FIGURE_NAMES[figure]);
  if (hasExpenses) headings.splice(2, 0, "Expenses", "Profit");

  function cellsOf(row: ReportRow): string[] {
    const cells = figures.map((figure) => show(row, figure));
    if (hasExpenses)
      cells.splice(2, 0, formatNaira(row.expenses ?? 0), formatNaira(row.profit ?? 0));
    return cells;
  }

  return (
    <>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard scrolls it */}
      <div className={styles.scroller} role="region" aria-label="Figures" tabIndex={0}>
        <table className={styles.table}>
          <thead>
            <tr>
              {[GROUPINGS[by], ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  {row.label}
                  {by === "product" && row.uncosted > 0 && (
                    <span className="muted"> (cost missing)</span>
                  )}
                  <Bar share={row.net / highest} />
                </th>
                {cellsOf(row).map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {by === "product" && (
        <p className="small muted">
          Delivery, Paystack fees and refunds of a plain amount belong to no one product, and are
          left out here.
        </p>
      )}
    </>
  );
}
