import { readFile } from "node:fs/promises";
import { previewChunk } from "~/domain/importing/chunk";
import type { Mapping } from "~/lib/importing/fields";
import { finishedReport, keepProblems, MOST_PROBLEMS } from "~/lib/importing/report";
import { basisOf, writeChunks } from "../chunk-file";
import { prepare } from "../prepare";
import { readStatement } from "../statement/read";
import { columnsOf, needsMapping, unusedColumns } from "../table/columns";
import { openSheet, type Sheet } from "../table/sheet";

export interface Upload {
  path: string;
  mapping?: Mapping | null;
}

type ToPreview = Upload & { chunkFile: string };

const sheetOf = async ({ path, mapping }: Upload) => openSheet(await readFile(path), mapping);

/** What importing would do. It also writes the chunks, for the server to import in its own time. */
async function preview(sheet: Sheet, { mapping, chunkFile }: ToPreview) {
  const basis = basisOf(mapping);
  const { total, chunks, report } = prepare(sheet);

  function* previewed() {
    for (const chunk of chunks) {
      // It is written first, since previewing adds to its products' problems.
      yield chunk;
      previewChunk(chunk, report, false);
      keepProblems(report, MOST_PROBLEMS);
    }
  }
  await writeChunks(chunkFile, basis, { total, report, chunks: previewed() });
  return finishedReport(report);
}

/** All that needs a whole file in memory. Each takes and gives what JSON can hold. */
export const tasks = {
  /** The preview, unless the owner must first say what the columns hold. */
  async inspect(upload: ToPreview) {
    const sheet = await sheetOf(upload);
    // The preview of another shop's export names the few columns that are left out.
    const isKnown = sheet.format !== "Spreadsheet" || unusedColumns(sheet).length === 0;
    return isKnown && !needsMapping(sheet) ? preview(sheet, upload) : null;
  },

  columns: async (upload: Upload) => columnsOf(await sheetOf(upload)),

  preview: async (upload: ToPreview) => preview(await sheetOf(upload), upload),

  statement: readStatement,
};

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask<Name extends TaskName>(name: Name, input: InputOf<Name>) {
  const task = tasks[name] as (input: InputOf<Name>) => Promise<ResultOf<Name>>;
  return task(input);
}
