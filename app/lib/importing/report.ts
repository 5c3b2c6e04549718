import { plural } from "~/lib/text";
import type { Kobo } from "../money";
import { Refusal } from "../refusal";
import { IMPORT_KINDS, type ImportKind } from "./fields";

export const IMPORT_LIMITS = { megabytes: 50, rows: 100_000, unpackedMegabytes: 100 };

/** How many errors, and how many warnings, the back office lists for one file. */
export const MOST_PROBLEMS = 10_000;

/** How many of a file's first products, customers or orders a report lists. */
export const OUTCOMES_LISTED = 50;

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

/** What a file changes of a product that the shop has, each change as "old → new". */
export interface ChangedProduct {
  line: number;
  name: string;
  changes: string[];
}

export interface ImportReport extends Findings {
  /** A report that has none is of products. */
  kind?: ImportKind;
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
  /** The first products, customers or orders of the file. */
  products: ProductOutcome[];
  /** Reports stored by release 1 have none of these. */
  changes?: ChangedProduct[];
  countChanges?: ChangedProduct[];
  /** How many products have counts that differ, listed or not. */
  recounted?: number;
  /** A file with no prices is a stock list, whose counts are meant to be taken. */
  hasPrices?: boolean;
  /** New products that start sold out for want of a count. */
  uncounted?: number;
  /** Of the catalogue when this was worked out. */
  edition?: string;
  hasMoreProblems?: boolean;
  hasMoreChanges?: boolean;
}

/** "product", "customer" or "past order". */
export const nounOf = (report: { kind?: ImportKind } | null) =>
  IMPORT_KINDS[report?.kind ?? "products"];

/** Drops the errors, the warnings and the changes past the first so many. */
export function keepProblems(report: ImportReport, most: number): void {
  for (const problems of [report.errors, report.warnings]) {
    if (problems.length <= most) continue;
    problems.length = most;
    report.hasMoreProblems = true;
  }
  for (const changes of [report.changes ?? [], report.countChanges ?? []]) {
    if (changes.length <= most) continue;
    changes.length = most;
    report.hasMoreChanges = true;
  }
}

/** By line, and each once: a row that lists several sizes meets the same problem for each. */
function inOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((one) => [`${one.line} ${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => a.line - b.line);
}

function uncountedWarnings({ uncounted, format }: ImportReport): Problem[] {
  if (!uncounted) return [];
  const source = format === "Shopify" ? "Shopify's inventory export" : "a file of counts";
  const message = `The file has no count for ${plural(uncounted, "new product")}, which will show as sold out. Choose a starting stock in the preview, or import ${source} next.`;
  return [{ line: 1, message }];
}

export function finishedReport(report: ImportReport): ImportReport {
  const warnings = inOrder([...uncountedWarnings(report), ...report.warnings]);
  return { ...report, errors: inOrder(report.errors), warnings };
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
