import { readFile, writeFile } from "node:fs/promises";
import type { Mapping } from "~/lib/importing/fields";
import { MOST_PROBLEMS } from "~/lib/importing/report";
import { prepare, previewSheet } from "../prepare";
import { columnsOf, needsMapping, unusedColumns } from "../table/columns";
import { openSheet } from "../table/sheet";

export interface Upload {
  path: string;
  mapping?: Mapping | null;
}

const sheetOf = async ({ path, mapping }: Upload) => openSheet(await readFile(path), mapping);

function* asLines(values: Iterable<unknown>) {
  for (const value of values) yield `${JSON.stringify(value)}\n`;
}

/** All that needs a whole file in memory. Each takes and gives what JSON can hold. */
export const tasks = {
  /** The preview, unless the owner must first say what the columns hold. */
  async inspect(upload: Upload) {
    const sheet = await sheetOf(upload);
    // The preview of another shop's export names the few columns that are left out.
    const isKnown = sheet.format !== "Spreadsheet" || unusedColumns(sheet).length === 0;
    const isClear = isKnown && !needsMapping(sheet);
    return isClear ? previewSheet(sheet, MOST_PROBLEMS) : null;
  },

  columns: async (upload: Upload) => columnsOf(await sheetOf(upload)),

  preview: async (upload: Upload) => previewSheet(await sheetOf(upload), MOST_PROBLEMS),

  /** Writes the chunks to a file, one to a line, for the server to import in its own time. */
  async prepare(upload: Upload & { chunkFile: string }) {
    const { chunks, ...rest } = prepare(await sheetOf(upload));
    // Left to the system, it would go to the disk in mid-import, ahead of a chunk's commit.
    await writeFile(upload.chunkFile, asLines(chunks), { flush: true });
    return rest;
  },
};

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask<Name extends TaskName>(name: Name, input: InputOf<Name>) {
  const task = tasks[name] as (input: InputOf<Name>) => Promise<ResultOf<Name>>;
  return task(input);
}
