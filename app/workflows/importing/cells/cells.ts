import { FIELDS, type ImportField } from "~/lib/importing/fields";
import type { Findings } from "~/lib/importing/report";
import { formatNaira, type Kobo } from "~/lib/money";
import { MAX_AMOUNT } from "~/lib/schemas/fields";
import { LARGEST_COUNT } from "~/lib/schemas/product-fields";
import type { Sheet } from "../table/sheet";
import type { Row } from "../table/table";
import { readDay } from "./days";
import { readHundredths, usesDecimalComma } from "./numbers";
import { readCode, readGuarded, readMarkdown, readProse, readWordPress } from "./text";

const AMOUNTS: ImportField[] = [
  "price",
  "salePrice",
  "compareAt",
  "cost",
  "surcharge",
  "discount",
  "total",
  "itemPrice",
];
const NOTHING = /^([-–—]|n\/?a|nil|none|null|nan|tb[acd])$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR.*)$/;
const YES = /^(1|y|yes|true|on|active|live|publish|published|visible|catalog|search|show)$/i;
const NO =
  /^(0|-1|n|no|false|off|draft|inactive|archived|unlisted|hidden|hide|invisible|private|pending|staging|unpublished)$/i;
const IN_STOCK = /^(in[ _-]?stock|available|low[ _]stock|limited[ _]availability)$/i;
const SOLD_OUT =
  /^(out[ _-]?of[ _-]?stock|sold[ _-]?out|unavailable|not available|discontinued|(on)?back[ _-]?order|pre[ _-]?order|available for order)$/i;

const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** What all the rows of a file share. */
export function layoutOf({ format, headings, mapping, rows, delimiter }: Sheet) {
  const columns = new Map(
    mapping.flatMap((field, index) => (field ? [[field, index] as const] : [])),
  );
  const amounts = AMOUNTS.flatMap((field) =>
    rows.flatMap(({ cells }) => cells[columns.get(field) ?? -1] || []),
  );
  return {
    format,
    headings: headings.cells,
    columns,
    stockColumns: mapping.flatMap((field, index) => (field === "locationStock" ? index : [])),
    /** In a workbook every cell has its address, so none can have slipped. */
    cellsCanSlip: delimiter !== undefined,
    decimalComma: usesDecimalComma(amounts, delimiter),
  };
}

export type Layout = ReturnType<typeof layoutOf>;

/** Reads one row's cells by field. An empty or bad cell is undefined, and a bad one is reported. */
export class Cells {
  constructor(
    readonly layout: Layout,
    readonly row: Row,
    readonly findings: Findings = { errors: [], warnings: [] },
  ) {}

  /** The same row, with one of a repeated field's columns standing for the field. */
  at(field: ImportField, column: number): Cells {
    return new Cells(
      { ...this.layout, columns: new Map([[field, column]]) },
      this.row,
      this.findings,
    );
  }

  raw(field: ImportField): string {
    const column = this.layout.columns.get(field);
    return column === undefined ? "" : (this.row.cells[column] ?? "");
  }

  headingOf(field: ImportField): string {
    return this.layout.headings[this.layout.columns.get(field) ?? -1] || FIELDS[field];
  }

  private problem(field: ImportField, words: string) {
    const column = this.headingOf(field);
    const value = this.raw(field) && ` ${quoted(this.raw(field))}`;
    return { line: this.row.line, column, message: `${FIELDS[field]}${value} ${words}` };
  }

  refuse(field: ImportField, words: string): undefined {
    this.findings.errors.push(this.problem(field, words));
  }

  warn(field: ImportField, words: string): undefined {
    this.findings.warnings.push(this.problem(field, words));
  }

  private unguarded(field: ImportField): string | undefined {
    if (!this.raw(field)) return undefined;
    const text = readGuarded(this.raw(field));
    return SPREADSHEET_ERROR.test(text) ? this.refuse(field, "is a formula that failed") : text;
  }

  private marked(field: ImportField, read: (cell: string) => string): string | undefined {
    const text = this.unguarded(field);
    if (!text) return undefined;
    return read(this.layout.format === "WooCommerce" ? readWordPress(text) : text) || undefined;
  }

  /** Text without its markup. */
  prose(field: ImportField): string | undefined {
    return this.marked(field, readProse);
  }

  /** Text with its headings, lists and bold words. */
  markdown(field: ImportField): string | undefined {
    return this.marked(field, readMarkdown);
  }

  private line(field: ImportField, text: string | undefined, longest: number) {
    const line = text?.replace(/\s*[\n\t\u00a0]\s*/g, " ");
    if (line && line.length > longest)
      return this.refuse(field, `is longer than ${longest} characters`);
    return line;
  }

  text(field: ImportField, longest = Infinity): string | undefined {
    return this.line(field, this.prose(field), longest);
  }

  code(field: ImportField): string | undefined {
    const code = this.line(field, this.unguarded(field), 101) && readCode(this.raw(field));
    if (/^\d([.,]\d+)?E\+\d+$/i.test(this.raw(field))) {
      this.warn(
        field,
        "looks like a long number that a spreadsheet cut short. It was kept as it is.",
      );
    }
    return code || undefined;
  }

  private number(field: ImportField, example: string) {
    const text = readCode(this.raw(field)).replace(field === "discount" ? /\s*%$/ : /^$/, "");
    if (!text) return undefined;
    if (SPREADSHEET_ERROR.test(text)) return this.refuse(field, "is a formula that failed");
    if (NOTHING.test(text)) return this.warn(field, "was read as empty");

    const number = readHundredths(text, this.layout.decimalComma);
    if (number === "unclear")
      return this.refuse(field, `could mean two things. Write it as ${example}.`);
    return number ?? this.refuse(field, `cannot be read. Write it as ${example}.`);
  }

  amount(field: ImportField): Kobo | undefined {
    const amount = this.difference(field);
    return amount !== undefined && amount < 0 ? this.refuse(field, "must be 0 or more") : amount;
  }

  /** An amount that may be negative. */
  difference(field: ImportField): Kobo | undefined {
    const amount = this.number(field, "Naira, such as 12500 or 12500.50");
    if (!amount) return undefined;
    if (amount.value > MAX_AMOUNT) return this.refuse(field, "is too large");
    if (!amount.isExact) this.warn(field, `was rounded to ${formatNaira(amount.value)}`);
    return amount.value;
  }

  count(field: ImportField): number | undefined {
    const number = this.number(field, "a whole number, such as 1200");
    if (!number) return undefined;
    const count = number.value / 100;
    if (!Number.isInteger(count) || !number.isExact)
      return this.refuse(field, "must be a whole number");
    if (count > LARGEST_COUNT) return this.refuse(field, "is too large");
    if (count < 0) this.warn(field, "is negative, and was read as 0");
    return Math.max(0, count);
  }

  /** Whether the cell says in words that there is stock, or that there is none. */
  stockWord(field: ImportField): boolean | undefined {
    const text = this.raw(field).replace(/\s+/g, " ");
    return IN_STOCK.test(text) || SOLD_OUT.test(text) ? IN_STOCK.test(text) : undefined;
  }

  flag(field: ImportField): boolean | undefined {
    const text = this.text(field)?.replace(/\.0*$/, "");
    if (text === undefined) return undefined;
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    // To WooCommerce, 2 is a product that waits for review.
    if (text === "2" && this.layout.format === "WooCommerce") return false;
    const hasStock = this.stockWord(field);
    if (hasStock !== undefined) return field === "status" || hasStock;
    return this.refuse(field, field === "status" ? "must be Active or Draft" : "must be Yes or No");
  }

  day(field: ImportField): number | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    return readDay(text) ?? this.refuse(field, "is not a clear date. Write it as 2027-01-31.");
  }
}
