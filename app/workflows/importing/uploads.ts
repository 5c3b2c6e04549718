import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  addImport,
  sweepImports,
  updateImport,
  type ImportRecord,
} from "~/domain/importing/records";
import { sha256 } from "~/domain/random";
import { FIELDS, type Mapping } from "~/lib/importing/fields";
import { Refusal } from "~/lib/refusal";
import { isShopOpen, log, shop } from "../shop";
import { lockImports } from "./lock";
import { importSheet, previewSheet } from "./run";
import { columnsOf, namesProducts, needsMapping, openSheet, unusedColumns } from "./table/sheet";

// The back office's steps: upload, match columns, preview, import. The file waits on disk between.

const folder = () => join(shop().config.dataDir, "imports");

async function sweepUploads(): Promise<void> {
  const names = await readdir(folder());
  const wanted = sweepImports();
  for (const name of names)
    if (!wanted.includes(name)) await rm(join(folder(), name), { force: true });
}

async function sheetOf({ digest, mapping }: ImportRecord) {
  const bytes = await readFile(join(folder(), digest)).catch(() => {
    throw new Refusal("That file is no longer here. Upload it again.", { kind: "missing" });
  });
  return openSheet(bytes, mapping);
}

export async function receiveFile(fileName: string, bytes: Buffer): Promise<ImportRecord> {
  const sheet = await openSheet(bytes);
  const isClear = !needsMapping(sheet) && unusedColumns(sheet).length === 0;
  const report = isClear ? await previewSheet(sheet) : null;

  const record = addImport({
    fileName,
    digest: sha256(bytes),
    state: isClear ? "preview" : "mapping",
    report,
  });
  await mkdir(folder(), { recursive: true });
  await writeFile(join(folder(), record.digest), bytes);
  await sweepUploads();
  return record;
}

export async function columnsToMatch(record: ImportRecord) {
  return columnsOf(await sheetOf(record));
}

export async function matchColumns(record: ImportRecord, mapping: Mapping): Promise<void> {
  const twice = mapping.find((field, index) => field && mapping.indexOf(field) < index);
  if (twice) throw new Refusal(`Only one column can be ${FIELDS[twice]}`);
  if (!namesProducts(mapping)) throw new Refusal("Choose which column is the Name");

  const report = await previewSheet(await sheetOf({ ...record, mapping }));
  updateImport(record.id, { mapping, report, state: "preview" });
}

type Choices = Pick<ImportRecord, "openingStock" | "withImages">;

/** Answers once the import is under way, with a promise of its end that never rejects. */
export async function startImport(record: ImportRecord, choices: Choices, actorId: number) {
  const unlock = lockImports();
  let sheet;
  try {
    sheet = await sheetOf(record);
    updateImport(record.id, { ...choices, state: "running", done: 0 });
  } catch (error) {
    unlock();
    throw error;
  }

  const ended = importSheet(sheet, { ...record, ...choices }, actorId)
    .then(sweepUploads)
    .catch((error: unknown) => isShopOpen() && log.error(error, "An import was interrupted"))
    .finally(unlock);
  return { ended };
}
