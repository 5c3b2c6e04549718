import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { IMPORT_LIMITS, tooManyRows, UnreadableFile } from "~/lib/importing/report";
import { decode } from "./decode";
import { HEADING_ROWS } from "./headings";
import { tidyCell, type Grid, type HeadingFinder, type Row } from "./table";

const DELIMITERS = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" };

// A quote inside a cell, as in 5" comb, is taken as it stands.
const LENIENT = {
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** The delimiter that finds the most known headings, or failing that the most columns. */
function delimiterOf(
  start: string,
  findHeadings: HeadingFinder,
): [delimiter: string, name: string] {
  const scoreOf = (delimiter: string) => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true, to: HEADING_ROWS * 4 };
    const rows = parseAll(start, options).map((cells) => ({ line: 0, cells }));
    const { known, row } = findHeadings(rows);
    return known * 1000 + (row?.cells.length ?? 0);
  };
  const [best = [",", "commas"]] = Object.entries(DELIMITERS)
    .map((entry) => ({ entry, score: scoreOf(entry[0]) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
  return best;
}

const breaksIn = (cell: string) => (cell.includes("\n") ? cell.split("\n").length - 1 : 0);

async function rowsOf(pieces: Iterable<string>, delimiter: string): Promise<Row[]> {
  const rows: Row[] = [];
  let line = 1;

  function keep(record: string[]): null {
    const cells = record.map(tidyCell);
    if (cells.some(Boolean)) rows.push({ line, cells });
    if (rows.length > IMPORT_LIMITS.rows + HEADING_ROWS) throw tooManyRows();
    line += record.reduce((lines, cell) => lines + breaksIn(cell), 1);
    return null;
  }

  try {
    await pipeline(pieces, parse({ ...LENIENT, delimiter, on_record: keep }).resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile(
      `Line ${line} has a quotation mark (") that is out of place or never closed.`,
      line,
    );
  }
  return rows;
}

export async function readCsv(bytes: Buffer, findHeadings: HeadingFinder): Promise<Grid> {
  const { pieces, encoding } = decode(bytes);
  const [start = ""] = pieces();
  const [delimiter, name] = delimiterOf(start, findHeadings);
  const isGuess = encoding === "Windows-1252";
  return {
    rows: await rowsOf(pieces(), delimiter),
    encoding: `${encoding}, separated by ${name}`,
    delimiter,
    cautions: isGuess
      ? ["The file is not UTF-8, so it was read as Windows-1252. Check its accents."]
      : [],
  };
}
