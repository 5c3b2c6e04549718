import { DAY, SECOND } from "~/lib/clock";
import { IMPORT_LIMITS, tooManyRows, UnreadableFile } from "~/lib/importing/report";
import { HEADING_ROWS } from "../headings";
import type { Row } from "../table";
import type { Attributes, ReadPart } from "./archive";
import { cellText, TextGatherer, type Book } from "./book";

/** Column ZZ. */
const MOST_COLUMNS = 702;

/** Fifteen digits are what Excel shows. A trailing zero keeps 1.234 from reading as thousands. */
function numberText(stored: string): string {
  const text = String(Number(Number(stored).toPrecision(15)));
  return /^-?\d+\.\d{3}$/.test(text) ? `${text}0` : text;
}

/** "2027-01-05", or "2027-01-05 14:05:00" when it has a time of day. */
function dateText(time: number): string {
  const text = new Date(Math.round(time / SECOND) * SECOND).toISOString();
  return text.slice(0, 19).replace("T00:00:00", "").replace("T", " ");
}

function valueText(stored: string, { t: type = "n", s: style }: Attributes, book: Book): string {
  if (type === "b") return String(stored === "1");
  if (type === "d") return dateText(Date.parse(stored.replace(/T[\d:.]+$/, "$&Z")));
  if (type === "s") {
    const text = book.strings[Number(stored)];
    if (text === undefined) throw new Error(`The workbook has no text number ${stored}`);
    return text;
  }
  // A formula that failed gives its error as text, such as #REF!.
  if (type !== "n") return cellText(stored);
  if (!book.dateStyles[Number(style)]) return numberText(stored);
  return dateText((Number(stored) - book.epoch) * DAY);
}

/** "AB12" is in column 28 of line 12. */
function placeOf(address: string): { column: number; line: number } {
  const [, letters, line] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!letters) throw new Error(`${address} is not the address of a cell`);
  const column = [...letters].reduce((sum, topic) => sum * 26 + topic.charCodeAt(0) - 64, 0);
  return { column, line: Number(line) };
}

/** A sheet's rows that are not empty, each only as long as its last filled cell. */
export async function readRows(read: ReadPart, path: string, book: Book): Promise<Row[]> {
  const rows: Row[] = [];
  const gatherer = new TextGatherer();
  let cells: string[] = [];
  let cell: Attributes = {};
  let hasFormula = false;
  let [line, column] = [0, 0];

  function endCell(): void {
    const stored = gatherer.take();
    const refusal = (problem: string) => new UnreadableFile(`Cell ${cell.r} ${problem}`, line);
    if (!stored && hasFormula && cell.t !== "str") {
      throw refusal("has a formula but no result. Open the file in Excel and save it again.");
    }

    const text = stored && valueText(stored, cell, book);
    if (!text) return;
    if (line > IMPORT_LIMITS.rows + HEADING_ROWS) throw tooManyRows();
    if (column > MOST_COLUMNS) throw refusal("is too far to the right. Clear it.");
    while (cells.length < column) cells.push("");
    cells[column - 1] = text;
  }

  await read(path, {
    open(name, attributes) {
      gatherer.open(name);
      if (name === "row") [line, column] = [Number(attributes.r ?? line + 1), 0];
      if (name === "f") hasFormula = true;
      if (name !== "c") return;
      // A cell without an address follows the one before it.
      ({ line, column } = attributes.r ? placeOf(attributes.r) : { line, column: column + 1 });
      [cell, hasFormula] = [attributes, false];
    },
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === "c") endCell();
      if (name !== "row" || cells.length === 0) return;
      // The copy has none of the spare room that a list gains as it grows.
      rows.push({ line, cells: cells.slice() });
      cells = [];
    },
  });
  return rows;
}
