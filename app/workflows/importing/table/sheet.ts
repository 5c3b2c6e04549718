import { namesProducts, type Mapping } from "~/lib/importing/fields";
import { IMPORT_LIMITS, tooLargeFile, tooManyRows, UnreadableFile } from "~/lib/importing/report";
import { MEGABYTE } from "~/lib/uploads";
import { readCsv } from "./csv";
import { findHeadings, guessFields, headingKey } from "./headings";
import type { Grid, Row } from "./table";

const MOST_COLUMNS = 1000;

/** A file's rows under its headings, with what each column holds. */
export interface Sheet extends Grid {
  format: "Shopify" | "WooCommerce" | "Spreadsheet";
  headings: Row;
  mapping: Mapping;
}

async function gridOf(bytes: Buffer): Promise<Grid> {
  if (bytes.length > IMPORT_LIMITS.megabytes * MEGABYTE) throw tooLargeFile();
  const isZip = bytes.toString("latin1", 0, 4) === "PK\x03\x04";
  return isZip ? (await import("./workbook")).readXlsx(bytes) : readCsv(bytes);
}

function formatOf(headings: string[], mapping: Mapping, rows: Row[]): Sheet["format"] {
  const has = (...keys: string[]) => headings.some((one) => keys.includes(headingKey(one)));
  if (has("urlhandle", "variantprice") && mapping.includes("handle")) return "Shopify";
  if (has("handle") && has("title") && has("option1name", "body")) return "Shopify";

  // Its types stay in English when its headings are translated.
  const type = mapping.indexOf("type");
  const isWoo = rows.some(({ cells }) =>
    /^(simple|variable|variation)(,|$)/i.test(cells[type] ?? ""),
  );
  return isWoo ? "WooCommerce" : "Spreadsheet";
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

  const mapping = chosen ?? guessFields(headings.cells);
  return { ...grid, rows, headings, mapping, format: formatOf(headings.cells, mapping, rows) };
}

/** The columns that have anything in them, each with its first value. */
export function columnsOf({ headings, rows, mapping }: Sheet) {
  return headings.cells.flatMap((heading, index) => {
    const example = rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, 60);
    const field = mapping[index] ?? null;
    return example ? { index, heading: heading || `Column ${index + 1}`, example, field } : [];
  });
}

/** Exports from other shops have many columns that mean nothing here, and need no remark. */
export function unusedColumns(sheet: Sheet): string[] {
  const isExpected = sheet.format !== "Spreadsheet" && !lacksEssentials(sheet.mapping);
  return isExpected ? [] : columnsOf(sheet).flatMap(({ heading, field }) => (field ? [] : heading));
}

const lacksEssentials = (mapping: Mapping) =>
  !mapping.includes("name") || !mapping.includes("price");

/** Whether a column that was not recognised may well be the name or the price. */
export function needsMapping(sheet: Sheet): boolean {
  const { mapping } = sheet;
  return !namesProducts(mapping) || (lacksEssentials(mapping) && unusedColumns(sheet).length > 0);
}
