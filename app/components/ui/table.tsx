import { clsx } from "clsx";
import type { Key, ReactNode } from "react";
import styles from "./table.module.css";

export interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => ReactNode;
  /**
   * "lead" names the row and heads its card, and "prose" takes the card's whole width.
   * "number" and "actions" sit to the right.
   */
  kind?: "lead" | "prose" | "number" | "actions";
  /**
   * Its place in a phone's row of two lines. Once any column has one, the rest are left out there.
   *
   *     start   title    figure   end
   *     start   detail   state    end
   */
  phone?: "start" | "title" | "figure" | "detail" | "state" | "end";
}

interface Props<Row> {
  caption: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** A table on a desk, and on a phone a card or two lines for each row. */
export function Table<Row extends { id: Key }>({ caption, rows, columns }: Props<Row>) {
  const isDense = columns.some(({ phone }) => phone);
  return (
    <table className={clsx(styles.table, isDense ? styles.dense : styles.cards)}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ heading, kind, phone }) => (
            <th key={heading} scope="col" className={kind && styles[kind]}>
              <span
                className={clsx((kind === "actions" || phone === "start") && "visually-hidden")}
              >
                {heading}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id}>
            {columns.map(({ heading, kind, phone, cell }) => (
              <td
                key={heading}
                data-heading={heading}
                data-place={phone}
                className={kind && styles[kind]}
              >
                <div>{cell(row, index)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For a cell that a phone has no room for, such as a form. The row's own page has that too. */
export function ByWidth({ phone, desk }: { phone?: ReactNode; desk?: ReactNode }) {
  return (
    <>
      {phone && <span className={styles.phone}>{phone}</span>}
      {desk && <div className={styles.desk}>{desk}</div>}
    </>
  );
}
