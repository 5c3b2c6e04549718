import { UnreadableFile } from "~/lib/importing/report";
import type { Grid, HeadingFinder, Row } from "./table";
import { openArchive } from "./xlsx/archive";
import { readBook } from "./xlsx/book";
import { readRows } from "./xlsx/rows";

/** The headings must reach over every filled column, so that the owner is asked about each. */
function widenHeadings(rows: Row[], findHeadings: HeadingFinder): void {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const headings = findHeadings(rows).row?.cells ?? [];
  while (headings.length < width) headings.push("");
}

async function sheetsOf(bytes: Buffer, findHeadings: HeadingFinder) {
  try {
    const read = await openArchive(bytes);
    const book = await readBook(read);
    const sheets = [];
    for (const { name, path } of book.sheets) {
      const rows = await readRows(read, path, book);
      if (rows.length > 0) sheets.push({ name, rows, known: findHeadings(rows).known });
    }
    return sheets;
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      "That file is damaged, or is not an .xlsx workbook. Save it as CSV UTF-8.",
    );
  }
}

/** Reads the sheet with the most known headings. */
export async function readXlsx(bytes: Buffer, findHeadings: HeadingFinder): Promise<Grid> {
  const [sheet, ...others] = (await sheetsOf(bytes, findHeadings)).sort(
    (a, b) => b.known - a.known,
  );
  const rows = sheet?.rows ?? [];
  widenHeadings(rows, findHeadings);
  return {
    rows,
    encoding: `Excel workbook, sheet “${sheet?.name}”`,
    cautions: others.map(({ name }) => `Only one sheet is read: “${name}” was left out.`),
  };
}
