import { stringify } from "csv-stringify/sync";

export type Cell = string | number | null;

/**
 * A table that Excel opens as it is meant: the byte-order mark says UTF-8, and text that would
 * run as a formula gets an apostrophe before it. Numbers stay numbers, negative ones too.
 */
export function toCsv(headings: string[], rows: Cell[][]): string {
  return stringify([headings, ...rows], {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { number: (number) => ({ value: String(number), escape_formulas: false }) },
  });
}
