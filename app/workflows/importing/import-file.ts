import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { addImport } from "~/domain/importing/records";
import { sha256 } from "~/domain/random";
import { NO_ACTOR } from "~/lib/audit";
import { kindOf, lackingForPeople } from "~/lib/importing/fields";
import {
  IMPORT_LIMITS,
  tooLargeFile,
  UnreadableFile,
  type ImportReport,
} from "~/lib/importing/report";
import { MEGABYTE } from "~/lib/uploads";
import { lockImports } from "./lock";
import { prepare, previewSheet } from "./prepare";
import { runImport } from "./run";
import { doubtfulColumn, needsMapping, unusedColumns } from "./table/columns";
import { openSheet, type Sheet } from "./table/sheet";

async function bytesOf(path: string): Promise<Buffer> {
  const cannotRead = (error: Error) => {
    throw new UnreadableFile(`${path} cannot be read: ${error.message}`);
  };
  const { size } = await stat(path).catch(cannotRead);
  if (size > IMPORT_LIMITS.megabytes * MEGABYTE) throw tooLargeFile();
  return readFile(path).catch(cannotRead);
}

function askForMapping(sheet: Sheet): UnreadableFile {
  const unknown = unusedColumns(sheet).slice(0, 20).join(", ");
  const lacking =
    kindOf(sheet.mapping) === "products"
      ? "The Name and Price columns were not both found"
      : `No column was found for ${lackingForPeople(sheet.mapping)}`;
  return new UnreadableFile(
    `${lacking}${unknown && ` (unknown headings: ${unknown})`}. ` +
      "Rename them, or choose a column mapping under Import in the back office.",
    sheet.headings.line,
  );
}

/** The command line cannot ask what a column holds, so it stops where it would have to guess. */
function requireClearColumns(sheet: Sheet): void {
  if (needsMapping(sheet)) throw askForMapping(sheet);
  const doubt = doubtfulColumn(sheet);
  if (!doubt) return;
  throw new UnreadableFile(
    `The column “${doubt.heading}” is not understood, and seems to say ${doubt.bearing}. ` +
      "Rename or delete the column, or say what it holds under Import in the back office.",
    sheet.headings.line,
  );
}

/** Imports a file in one go, as the command line does. */
export async function importFile(
  path: string,
  { dryRun = false, withImages = false, keepsStock = false } = {},
): Promise<ImportReport> {
  const bytes = await bytesOf(path);
  const sheet = await openSheet(bytes);
  requireClearColumns(sheet);
  if (dryRun) return previewSheet(sheet, keepsStock);

  const unlock = lockImports();
  try {
    const file = { fileName: basename(path), digest: sha256(bytes), withImages, keepsStock };
    const record = addImport({ ...file, state: "running" });
    return await runImport(prepare(sheet), record, { actorId: NO_ACTOR });
  } finally {
    unlock();
  }
}
