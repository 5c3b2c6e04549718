import type { ColumnChoice, StatementColumn } from "~/lib/payments/statement";
import { headingKey } from "../table/headings";
import type { HeadingFinder, Row } from "../table/table";
import { readMoment } from "./moments";

/** Where a file has two headings for one thing, the earlier here wins. */
const HEADINGS: Record<StatementColumn, string> = {
  date: `trans date, transaction date, tran date, txn date, date time, date and time, date,
    transaction date time, date posted, posted date, post date, posting date, entry date,
    trans time, transaction time, timestamp, created at, value date`,
  time: "time, trans time, transaction time",
  credit: `credit, credits, credit amount, settlement credit, money in, paid in, pay in, deposit,
    deposits, lodgement, lodgements, lodgment, inflow, amount in, cr, cr amount`,
  debit: `debit, debits, debit amount, settlement debit, money out, paid out, pay out, withdrawal,
    withdrawals, outflow, amount out, dr, dr amount`,
  amount: "transaction amount, amount, trans amount",
  type: "dr cr, cr dr, debit credit, credit debit, transaction type, type, category",
  narration: `narration, description, remarks, remark, narrative, transaction details, details,
    transaction description, transaction narration, transaction remarks, particulars, memo`,
  sender: "sender, sender name, source, to from, from to, from, counterparty, payer",
  reference: `transaction reference, transaction ref, reference, ref, reference number,
    reference no, ref no, session id, transaction id`,
  status: "transaction status, status",
  reversal: "reversal status, reversed, is reversed",
};

const KEYS = Object.entries(HEADINGS).map(
  ([column, list]) => [column as StatementColumn, list.split(",").map(headingKey)] as const,
);

/** A preamble is seldom longer than 20 rows. */
const MOST_PREAMBLE = 500;
const MOST_COLUMNS = 100;

export function guessColumns(headings: string[]): ColumnChoice {
  const keys = headings.slice(0, MOST_COLUMNS).map((heading) => headingKey(heading.slice(0, 100)));
  const choice: ColumnChoice = keys.map(() => null);
  for (const [column, known] of KEYS) {
    const index = known.map((key) => keys.indexOf(key)).find((at) => choice[at] === null);
    if (index !== undefined) choice[index] = column;
  }
  return choice;
}

const hasDate = ({ cells }: Row) =>
  cells.slice(0, MOST_COLUMNS).some((cell) => readMoment(cell.slice(0, 40)));

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** The row with the most known headings or, when none has three, the widest above a dated row. */
export const findStatementHeadings: HeadingFinder = (rows) => {
  const candidates = rows
    .slice(0, MOST_PREAMBLE)
    .map((row, at) => ({ row, at, known: guessColumns(row.cells).filter(Boolean).length }));
  const [best] = [...candidates].sort((a, b) => b.known - a.known);
  if (best && best.known >= 3) return best;

  const [widest] = candidates
    .filter(({ row }) => filled(row) >= 3 && !hasDate(row))
    .filter(({ at }) => rows.slice(at + 1, at + 3).some(hasDate))
    .sort((a, b) => filled(b.row) - filled(a.row));
  return widest ?? { row: undefined, known: 0 };
};

/** The columns that have anything in them, each with its first value. */
export function describeColumns(headings: Row, rows: Row[], choice: ColumnChoice) {
  return headings.cells.slice(0, MOST_COLUMNS).flatMap((name, index) => {
    const example = rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, 60);
    const heading = name.slice(0, 60) || `Column ${index + 1}`;
    return example ? { index, heading, example, holds: choice[index] ?? null } : [];
  });
}
