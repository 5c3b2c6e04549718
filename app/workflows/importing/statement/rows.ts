import { compact, telltaleReference } from "~/domain/payments/statement/words";
import { sha256 } from "~/domain/random";
import { DAY, now } from "~/lib/clock";
import { formatDate } from "~/lib/dates";
import { UnreadableFile } from "~/lib/importing/report";
import type { Kobo } from "~/lib/money";
import {
  firstDayKept,
  STATEMENT_COLUMNS,
  type ColumnChoice,
  type Moment,
  type Statement,
  type StatementColumn,
} from "~/lib/payments/statement";
import { MAX_AMOUNT } from "~/lib/schemas/fields";
import { readHundredths, usesDecimalComma } from "../cells/numbers";
import { readCode } from "../cells/text";
import type { Grid, Row } from "../table/table";
import { directionOf, isReversal, nonSaleIn, outcomeOf } from "./meanings";
import { DAY_FIRST, readMoment } from "./moments";

type Entry = Record<StatementColumn, string> & { row: Row };

const COLUMNS = Object.keys(STATEMENT_COLUMNS) as StatementColumn[];
const LONGEST_TEXT = 300;
const NOTHING = /^(₦|NGN)?\s*([-–—]+|nil|null|n\/a)?$/i;
const SIDE = /\s*(CR|DR)\.?$/i;
const BALANCE = /^(opening|closing) bal|^bal\w* ?[bc]\/?f|^(balance )?(brought|carried) forward/i;
const AS_IT_CAME = "Upload the file as it came from the bank.";

const refusal = ({ row }: Entry, problem: string) =>
  new UnreadableFile(`Line ${row.line} ${problem}`, row.line);

const quoted = (cell: string) => `“${cell.slice(0, 40)}”`;

function entryOf(row: Row, choice: ColumnChoice): Entry {
  const cells = COLUMNS.map((column) => {
    const cell = readCode(row.cells[choice.indexOf(column)] ?? "").slice(0, LONGEST_TEXT);
    return [column, NOTHING.test(cell) ? "" : cell.replace(/\s+/g, " ")];
  });
  return { ...Object.fromEntries(cells), row };
}

/** Undefined for what stands among the transactions: totals, balances, headings and small print. */
function momentOf(entry: Entry): Moment | undefined {
  const { cells } = entry.row;
  if (cells.some((cell) => BALANCE.test(cell))) return undefined;

  const moment = readMoment(entry.date, entry.time);
  if (moment && moment.day > now() + DAY) {
    const date = `${quoted(entry.date)}, which reads as ${formatDate(moment.day)}`;
    throw refusal(entry, `has the date ${date} and is yet to come. ${AS_IT_CAME}`);
  }
  if (moment) return moment;

  const hasMoney = /[1-9]/.test(entry.credit + entry.debit + entry.amount);
  const isSummary = !/\d/.test(entry.date) && cells.some((cell) => /total|balance/i.test(cell));
  if (!hasMoney || isSummary || !(/\d/.test(entry.date) || entry.narration || entry.sender)) {
    return undefined;
  }
  if (!entry.date) throw refusal(entry, `has money but no date. ${AS_IT_CAME}`);
  throw refusal(entry, `has the date ${quoted(entry.date)}. Dates are day first, as 31/01/2027.`);
}

/** A spreadsheet set to month first converts the dates that it can, wrongly, and leaves the rest. */
function refuseMixedDates(entries: Entry[]): void {
  const converted = entries.find(({ date }) => /^\d{4}-|^\d{5}\b/.test(date));
  if (converted && entries.some(({ date }) => DAY_FIRST.test(date))) {
    throw refusal(
      converted,
      `writes its date unlike other lines, so its day and month may be swapped. ${AS_IT_CAME}`,
    );
  }
}

/** A comma that was not quoted, or a download that broke off, moves or cuts the amounts. */
function refuseMisshapen(entry: Entry, headings: Row, choice: ColumnChoice): void {
  const { cells } = entry.row;
  const lastAmount = Math.max(choice.indexOf("credit"), choice.indexOf("amount"));
  if (cells.slice(headings.cells.length).some(Boolean)) {
    throw refusal(entry, `has more cells than there are headings. ${AS_IT_CAME}`);
  }
  if (cells.length === lastAmount + 1 && headings.cells.slice(cells.length).some(Boolean)) {
    throw refusal(entry, "stops short. Download the statement again.");
  }
}

function amountIn(entry: Entry, column: StatementColumn, decimalComma: boolean): Kobo {
  const cell = entry[column];
  if (!cell) return 0;
  const amount = readHundredths(cell.replace(SIDE, ""), decimalComma);
  if (typeof amount !== "object" || Math.abs(amount.value) > MAX_AMOUNT) {
    throw refusal(entry, `has ${quoted(cell)} for an amount in Naira, such as 12,500.00.`);
  }
  return /DR\.?$/i.test(cell) ? -Math.abs(amount.value) : amount.value;
}

interface Habits {
  decimalComma: boolean;
  /** Money in and money out have a column each. */
  hasSides: boolean;
  /** Money out is written as less than nothing. */
  isSigned: boolean;
}

/** What the other party sent or got, which is more than was settled if the bank took a charge. */
function movementOf(entry: Entry, { decimalComma, hasSides, isSigned }: Habits) {
  const read = (column: StatementColumn) => amountIn(entry, column, decimalComma);
  const [credit, debit, whole] = [read("credit"), Math.abs(read("debit")), read("amount")];
  const amount = Math.abs(whole || credit || debit);

  if (credit < 0) return { amount, direction: "taken back" };
  if (credit > 0) return { amount, direction: credit === debit ? "in and out" : "in" };
  if (debit > 0 || whole < 0) return { amount, direction: "out" };

  const direction = directionOf(SIDE.exec(entry.amount)?.[1] ?? entry.type);
  if (hasSides) return { amount, direction: direction === "out" ? "out" : "unsettled" };
  if (direction || isSigned || amount === 0) return { amount, direction: direction ?? "in" };
  throw refusal(
    entry,
    "does not say whether its money came in or went out. If the file has only money in, choose the columns yourself.",
  );
}

function add(statement: Statement, entry: Entry, moment: Moment, habits: Habits): void {
  const { narration, sender, type } = entry;
  const { amount, direction } = movementOf(entry, habits);
  const outcome = direction === "in and out" ? "reversed" : outcomeOf(entry.status, entry.reversal);
  const isOut = direction === "out" || direction === "taken back";
  if (amount === 0) return;
  if (moment.day < firstDayKept()) {
    if (!isOut) statement.tooOld += 1;
    return;
  }

  const fingerprint = sha256(compact(narration + sender)).slice(0, 32);
  const reference = telltaleReference(entry.reference);
  const row = { ...moment, amount, sender, narration, reference, fingerprint };
  if (isOut) {
    const takesBack = direction === "taken back" || isReversal(narration, type);
    if (takesBack && !/fail|declin/i.test(entry.status)) statement.reversals.push(row);
  } else if (direction === "unsettled" && outcome === "reversed") {
    // It may have been the shop's own payment that failed, whose words are not to be kept.
    const blank = { sender: "", narration: "" };
    statement.credits.push({ ...row, ...blank, looksLike: null, isReversed: true });
  } else if (direction === "unsettled" || outcome === "pending") {
    statement.pending += 1;
  } else {
    const looksLike = nonSaleIn(narration, sender, type);
    statement.credits.push({ ...row, looksLike, isReversed: outcome === "reversed" });
  }
}

/** Reads the rows under a statement's headings. One that it is unsure of refuses the whole file. */
export function readStatementRows(grid: Grid, headings: Row, choice: ColumnChoice): Statement {
  const dated = grid.rows.flatMap((row) => {
    const entry = entryOf(row, choice);
    const moment = momentOf(entry);
    return moment ? { entry, moment } : [];
  });
  const entries = dated.map(({ entry }) => entry);
  if (entries.length === 0) throw new UnreadableFile("That statement has no transactions.");
  refuseMixedDates(entries);

  const amounts = entries.flatMap(({ credit, debit, amount }) => [credit, debit, amount]);
  const habits = {
    decimalComma: usesDecimalComma(amounts, grid.delimiter),
    hasSides: choice.includes("credit"),
    isSigned: entries.some(({ amount }) => /^[^\d]*[-−–(]|-$|DR\.?$/i.test(amount)),
  };
  const { cautions, delimiter } = grid;
  const statement = { credits: [], reversals: [], lastDay: 0, tooOld: 0, pending: 0, cautions };
  for (const { entry, moment } of dated) {
    if (delimiter) refuseMisshapen(entry, headings, choice);
    statement.lastDay = Math.max(statement.lastDay, moment.day);
    add(statement, entry, moment, habits);
  }
  return statement;
}
