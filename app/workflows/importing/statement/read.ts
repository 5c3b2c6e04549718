import { readFile } from "node:fs/promises";
import { sha256 } from "~/domain/random";
import { UnreadableFile } from "~/lib/importing/report";
import { groupBy } from "~/lib/lists";
import {
  missingFrom,
  STATEMENT_LIMITS,
  type ChosenColumns,
  type ColumnsQuestion,
  type Statement,
} from "~/lib/payments/statement";
import { gridOf } from "../table/sheet";
import { describeColumns, findStatementHeadings, guessColumns } from "./columns";
import { readStatementRows } from "./rows";

export interface StatementUpload {
  path: string;
  chosen?: ChosenColumns;
  /** She wants to choose the columns, even if they can be found. */
  asks?: boolean;
}

const ASK_THE_BANK =
  "Ask your bank for the statement in Excel (.xlsx) or CSV format: look for that choice where its app or internet banking downloads statements, or ask your account officer.";

function refuseOtherFormats(bytes: Buffer): void {
  const start = bytes.toString("latin1", 0, 1024);
  if (start.includes("%PDF-")) throw new UnreadableFile(`A PDF cannot be read. ${ASK_THE_BANK}`);
}

function refusePastLimits({ credits, reversals }: Statement): void {
  const { credits: most, alike } = STATEMENT_LIMITS;
  const rows = [...credits, ...reversals];
  if (rows.length > most) {
    throw new UnreadableFile(
      `That statement has more than ${most.toLocaleString("en")} credits. Download fewer days.`,
    );
  }
  const groups = groupBy(rows, ({ day, amount }) => `${day} ${amount}`);
  if ([...groups.values()].some((group) => group.length > alike)) {
    throw new UnreadableFile(
      `That statement has more than ${alike.toLocaleString("en")} credits of one amount on one day.`,
    );
  }
}

/** A statement's credits, unless the owner must first say what its columns hold. */
export async function readStatement({
  path,
  chosen,
  asks,
}: StatementUpload): Promise<{ statement: Statement } | { question: ColumnsQuestion }> {
  const bytes = await readFile(path);
  refuseOtherFormats(bytes);
  const grid = await gridOf(bytes, findStatementHeadings);
  const { row: headings } = findStatementHeadings(grid.rows);
  if (!headings) {
    throw new UnreadableFile(`That file has no headings with dated rows below. ${ASK_THE_BANK}`);
  }

  const rows = grid.rows.filter(({ line }) => line > headings.line);
  const layout = sha256(headings.cells.join("\n").trimEnd());
  const choice = chosen?.layout === layout ? chosen.columns : guessColumns(headings.cells);
  if (asks || missingFrom(choice)) {
    return { question: { layout, columns: describeColumns(headings, rows, choice) } };
  }

  const statement = readStatementRows({ ...grid, rows }, headings, choice);
  refusePastLimits(statement);
  return { statement };
}
