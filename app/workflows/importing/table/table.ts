import { withoutInvisibleMarks } from "~/lib/invisible-marks";

export interface Row {
  line: number;
  cells: string[];
}

/** A file's rows that are not empty, before anything is known of its columns. */
export interface Grid {
  rows: Row[];
  /** "UTF-8, separated by commas" */
  encoding: string;
  /** Missing for a workbook, whose rows may stop at their last filled cell. */
  delimiter?: string;
  /** What the reader had to assume or leave out. */
  cautions: string[];
}

/** Finds a kind of file's row of headings, and counts those of them that it knows. */
export type HeadingFinder = (rows: Row[]) => { row: Row | undefined; known: number };

export function tidyCell(text: string): string {
  return text && withoutInvisibleMarks(text).replaceAll("\0", "").trim().normalize();
}
