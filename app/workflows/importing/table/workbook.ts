import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { IMPORT_LIMITS, tooManyRows, UnreadableFile } from "~/lib/importing/report";
import { MEGABYTE } from "~/lib/uploads";
import { findHeadings, HEADING_ROWS } from "./headings";
import { tidyCell, type Grid } from "./table";

const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const UNCALCULATED =
  /<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<>]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/;

/** The reader pads a sheet out to its farthest cell, however little lies between. */
function refuseFarCells(xml: string): void {
  for (const [, column = "", row] of xml.matchAll(FILLED_CELL)) {
    if (Number(row) > IMPORT_LIMITS.rows + HEADING_ROWS) throw tooManyRows();
    if (column.length > 2) {
      throw new UnreadableFile(
        `Cell ${column}${row} is too far to the right. Clear it.`,
        Number(row),
      );
    }
  }
}

/** The reader takes a formula that failed, or was never worked out, for an empty cell. */
function checked(part: Uint8Array) {
  const xml = Buffer.from(part).toString("latin1");
  refuseFarCells(xml);
  const [, column, row] = UNCALCULATED.exec(xml) ?? [];
  if (row) {
    throw new UnreadableFile(
      `Cell ${column}${row} has a formula but no result. Open the file in Excel and save it again.`,
      Number(row),
    );
  }
  return Buffer.from(xml.replace(/(<(?:\w+:)?c [^<>]*\bt=)"e"/g, '$1"str"'), "latin1");
}

/** Each part is unpacked into just the room that it declares, so a false size gains nothing. */
function withinLimits(bytes: Buffer): Buffer {
  const most = IMPORT_LIMITS.unpackedMegabytes;
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= most * MEGABYTE) return true;
      throw new UnreadableFile(`That workbook unpacks to more than ${most} MB. Save it as CSV.`);
    },
  });
  for (const [name, part] of Object.entries(parts)) parts[name] = checked(part);
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** Fifteen digits are what Excel shows. A trailing zero keeps 1.234 from reading as thousands. */
function numberText(stored: string): string {
  const text = String(Number(Number(stored).toPrecision(15)));
  return /^-?\d+\.\d{3}$/.test(text) ? `${text}0` : text;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return tidyCell(String(value ?? "").replace(/\r\n?/g, "\n"));
}

async function sheetsOf(bytes: Buffer) {
  try {
    const sheets = await readWorkbook(withinLimits(bytes), { parseNumber: numberText });
    return sheets.map(({ sheet: name, data }) => ({
      name,
      rows: data
        .map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      "That file is damaged, or is not an .xlsx workbook. Save it as CSV UTF-8.",
    );
  }
}

/** Reads the sheet that looks most like a list of products. */
export async function readXlsx(bytes: Buffer): Promise<Grid> {
  const [sheet, ...others] = (await sheetsOf(bytes))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => findHeadings(b.rows).known - findHeadings(a.rows).known);
  return {
    rows: sheet?.rows ?? [],
    encoding: `Excel workbook, sheet “${sheet?.name}”`,
    cautions: others.map(({ name }) => `Only one sheet is read: “${name}” was left out.`),
  };
}
