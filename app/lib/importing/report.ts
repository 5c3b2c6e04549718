import type { Kobo } from "../money";
import { Refusal } from "../refusal";

export const IMPORT_LIMITS = { megabytes: 50, rows: 100_000, unpackedMegabytes: 100 };

/** How many errors, and how many warnings, the back office lists for one file. */
export const MOST_PROBLEMS = 10_000;

export const IMPORT_STATES = {
  mapping: "Columns to match",
  preview: "Not started",
  running: "Importing",
  interrupted: "Interrupted",
  done: "Done",
};

export type ImportState = keyof typeof IMPORT_STATES;

export interface Problem {
  /** Where the row starts in the file, counting from 1. */
  line: number;
  column?: string;
  message: string;
}

export interface Findings {
  /** Each one keeps a product, or a row that belongs to none, out of the shop. */
  errors: Problem[];
  warnings: Problem[];
}

export interface ProductOutcome {
  line: number;
  name: string;
  action: "create" | "update" | "skip";
  draft?: boolean;
  variants?: number;
  /** The lowest regular price, and what that is in the shop now. */
  price?: Kobo;
  oldPrice?: Kobo;
}

export interface ImportReport extends Findings {
  format: string;
  encoding: string;
  created: number;
  updated: number;
  skipped: number;
  /** The file's variant rows in products created or updated. */
  variants: number;
  /** Image addresses in those products. */
  images: number;
  newCategories: string[];
  /** The first products of the file. */
  products: ProductOutcome[];
  hasMoreProblems?: boolean;
}

/** Drops the errors and the warnings past the first so many. */
export function keepProblems(report: ImportReport, most: number): void {
  for (const problems of [report.errors, report.warnings]) {
    if (problems.length <= most) continue;
    problems.length = most;
    report.hasMoreProblems = true;
  }
}

/** By line, and each once: a row that lists several sizes meets the same problem for each. */
function inOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((one) => [`${one.line} ${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => a.line - b.line);
}

export function finished(report: ImportReport): ImportReport {
  return { ...report, errors: inOrder(report.errors), warnings: inOrder(report.warnings) };
}

/** A refusal of the whole file, at the line where reading it stopped. */
export class UnreadableFile extends Refusal {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message, { field: "file" });
  }
}

export const tooLargeFile = () =>
  new UnreadableFile(`That file is larger than ${IMPORT_LIMITS.megabytes} MB. Split it in parts.`);

export const tooManyRows = () =>
  new UnreadableFile(
    `That file has more than ${IMPORT_LIMITS.rows.toLocaleString("en")} rows. Split it in parts.`,
  );
