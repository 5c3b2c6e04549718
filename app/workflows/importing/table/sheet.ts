import type { Mapping } from "~/lib/importing/fields";
import { IMPORT_LIMITS, tooLargeFile, tooManyRows, UnreadableFile } from "~/lib/importing/report";
import { MEGABYTE } from "~/lib/uploads";
import { readCsv } from "./csv";
import { type Format, recognise } from "./formats";
import { findHeadings } from "./headings";
import type { Grid, HeadingFinder, Row } from "./table";

const MOST_COLUMNS = 1000;

/** A file's rows under its headings, with what each column holds. */
export interface Sheet extends Grid {
  format: Format;
  headings: Row;
  mapping: Mapping;
}

export async function gridOf(bytes: Buffer, find: HeadingFinder = findHeadings): Promise<Grid> {
  if (bytes.length > IMPORT_LIMITS.megabytes * MEGABYTE) throw tooLargeFile();
  const isZip = bytes.toString("latin1", 0, 4) === "PK\x03\x04";
  return isZip ? (await import("./workbook")).readXlsx(bytes, find) : readCsv(bytes, find);
}

/** A line of dashes or the like, drawn across a table. */
const isRule = ({ cells }: Row) => cells.every((cell) => /^([-=_`:]{3,})?$/.test(cell));

/** Throws an `UnreadableFile`. Without a mapping, the headings say what the columns hold. */
export async function openSheet(bytes: Buffer, chosen?: Mapping | null): Promise<Sheet> {
  const grid = await gridOf(bytes);
  const { row: headings } = findHeadings(grid.rows);
  if (!headings) throw new UnreadableFile("That file is empty.");
  if (headings.cells.length > MOST_COLUMNS) {
    throw new UnreadableFile(`That file has more than ${MOST_COLUMNS} columns.`, headings.line);
  }

  // Pages pasted together repeat their headings.
  const isHeadings = ({ cells }: Row) =>
    headings.cells.every((cell, at) => cell === (cells[at] ?? ""));
  const rows = grid.rows.filter(
    (row) => row.line > headings.line && !isHeadings(row) && !isRule(row),
  );
  if (rows.length > IMPORT_LIMITS.rows) throw tooManyRows();
  if (rows.length === 0)
    throw new UnreadableFile("That file has no rows under its headings.", headings.line);

  return { ...grid, rows, headings, ...recognise(headings.cells, rows, chosen) };
}
