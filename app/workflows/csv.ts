import { stringify, type Options } from "csv-stringify/sync";
import { giveWay } from "./give-way";

export type Cell = string | number | null;

/** Text that would run as a formula gets an apostrophe. Numbers stay numbers, negative ones too. */
const FOR_EXCEL: Options = {
  record_delimiter: "windows",
  quoted_match: /[\r\n;\t]/,
  escape_formulas: true,
  cast: { number: (number) => ({ value: String(number), escape_formulas: false }) },
};

const ROWS_A_PIECE = 200;

/** A table that Excel opens as it is meant: the byte-order mark says UTF-8. */
export function toCsv(headings: string[], rows: Cell[][]): string {
  return stringify([headings, ...rows], { ...FOR_EXCEL, bom: true });
}

/** `toCsv` for a table of any length: its rows are asked for, and written, a few at a time. */
export async function* csvPieces<Item>(
  headings: string[],
  items: Iterable<Item>,
  cellsOf: (item: Item) => Cell[],
): AsyncGenerator<string> {
  yield toCsv(headings, []);
  let rows: Cell[][] = [];
  for (const item of items) {
    if (rows.push(cellsOf(item)) < ROWS_A_PIECE) continue;
    yield stringify(rows, FOR_EXCEL);
    rows = [];
    await giveWay();
  }
  if (rows.length > 0) yield stringify(rows, FOR_EXCEL);
}
