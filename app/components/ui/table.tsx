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
}

interface Props<Row> {
  caption: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** A table on a desk, and a card for each row on a phone. */
export function Table<Row extends { id: Key }>({ caption, rows, columns }: Props<Row>) {
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ heading, kind }) => (
            <th key={heading} scope="col" className={kind && styles[kind]}>
              <span className={clsx(kind === "actions" && "visually-hidden")}>{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id}>
            {columns.map(({ heading, kind, cell }) => (
              <td key={heading} data-heading={heading} className={kind && styles[kind]}>
                <div>{cell(row, index)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
