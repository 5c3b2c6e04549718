import { posix } from "node:path";
import { tidyCell } from "../table";
import type { ReadPart } from "./archive";

/** What a workbook's sheets share, and their cells point into. */
export interface Book {
  sheets: { name: string; path: string }[];
  strings: string[];
  /** For each style, whether it shows a number as a date. */
  dateStyles: boolean[];
  /** The number that stands for 1 January 1970. */
  epoch: number;
}

/** The first and last ids of each run of built-in date formats. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

const unescape = (text: string) =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

export function cellText(written: string): string {
  // Copied, since a piece of a string keeps all the XML around it in memory.
  return Buffer.from(tidyCell(unescape(written).replace(/\r\n?/g, "\n"))).toString();
}

/** Gathers a cell's value, or the runs of a formatted text without its guides to pronunciation. */
export class TextGatherer {
  private gathered = "";
  private isInText = false;
  private isInGuide = false;

  open(name: string): void {
    if (name === "rPh") this.isInGuide = true;
    this.isInText = (name === "t" || name === "v") && !this.isInGuide;
  }

  text(text: string): void {
    if (this.isInText) this.gathered += text;
  }

  close(name: string): void {
    if (name === "rPh") this.isInGuide = false;
    this.isInText = false;
  }

  take(): string {
    const { gathered } = this;
    this.gathered = "";
    return gathered;
  }
}

async function readStrings(read: ReadPart, path: string): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = new TextGatherer();
  await read(path, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === "si") strings.push(cellText(gatherer.take()));
    },
  });
  return strings;
}

/** Outside its quoted words, a date's format has letters for days or hours, and no digit places. */
function isDateFormat(format: string): boolean {
  const codes = format.replace(/\\.|"[^"]*"|\[[^\]]*\]|(?<=s)[.,]0+|general/gi, "");
  return codes.split(";").some((part) => /[dmyhs]/i.test(part) && !/[0#?]/.test(part));
}

async function readDateStyles(read: ReadPart, path: string): Promise<boolean[]> {
  const ownFormats = new Map<number, boolean>();
  const formatIds: number[] = [];
  let isInCellStyles = false;
  await read(path, {
    open(name, { numFmtId, formatCode = "" }) {
      if (name === "numFmt") ownFormats.set(Number(numFmtId), isDateFormat(formatCode));
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "xf" && isInCellStyles) formatIds.push(Number(numFmtId));
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  return formatIds.map(
    (id) => ownFormats.get(id) ?? BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last),
  );
}

async function readRelations(read: ReadPart) {
  const relations = new Map<string, { kind: string; path: string }>();
  await read("xl/_rels/workbook.xml.rels", {
    open(name, { Id = "", Type = "", Target = "" }) {
      const path = posix.resolve("/xl", Target).slice(1);
      if (name === "Relationship") relations.set(Id, { kind: posix.basename(Type), path });
    },
  });
  return relations;
}

export async function readBook(read: ReadPart): Promise<Book> {
  const relations = await readRelations(read);
  const book: Book = { sheets: [], strings: [], dateStyles: [], epoch: 25_569 };

  await read("xl/workbook.xml", {
    open(element, { name, id = "", date1904 = "" }) {
      const part = relations.get(id);
      if (element === "workbookPr" && /^(1|true)$/.test(date1904)) book.epoch = 24_107;
      if (element === "sheet" && name && part?.kind === "worksheet")
        book.sheets.push({ name: unescape(name), path: part.path });
    },
  });
  for (const { kind, path } of relations.values()) {
    if (kind === "sharedStrings") book.strings = await readStrings(read, path);
    if (kind === "styles") book.dateStyles = await readDateStyles(read, path);
  }
  return book;
}
