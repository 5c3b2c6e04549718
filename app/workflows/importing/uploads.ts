import { createReadStream } from "node:fs";
import { access, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { catalogueEdition } from "~/domain/catalogue/listing/memory";
import type { Entry } from "~/domain/importing/chunk";
import {
  addImport,
  sweepImports,
  updateImport,
  type ImportRecord,
} from "~/domain/importing/records";
import { canRepeat, FIELDS, namesProducts, type Mapping } from "~/lib/importing/fields";
import { MOST_PROBLEMS } from "~/lib/importing/report";
import { Refusal } from "~/lib/refusal";
import { digestOf, scratchPath } from "../scratch-files";
import { isShopOpen, log, shop } from "../shop";
import { lockImports } from "./lock";
import { askReader } from "./reader/ask";
import type { Upload } from "./reader/tasks";
import { runImport } from "./run";

// The back office's steps: upload, match columns, preview, import. The file waits on disk between.

const folder = () => join(shop().config.dataDir, "imports");

async function sweepUploads(): Promise<void> {
  const names = await readdir(folder());
  const wanted = sweepImports();
  for (const name of names)
    if (!wanted.includes(name)) await rm(join(folder(), name), { force: true });
}

async function uploadOf({ digest, mapping }: ImportRecord): Promise<Upload> {
  const path = join(folder(), digest);
  await access(path).catch(() => {
    throw new Refusal("That file is no longer here. Upload it again.", { kind: "missing" });
  });
  return { path, mapping };
}

/** Moves the file at `path` in among those that wait to be imported, if it can be read. */
export async function receiveFile(fileName: string, path: string): Promise<ImportRecord> {
  const report = await askReader("inspect", { path });
  const digest = await digestOf(path);
  const record = addImport({ fileName, digest, state: report ? "preview" : "mapping", report });
  await mkdir(folder(), { recursive: true });
  await rename(path, join(folder(), digest));
  await sweepUploads();
  return record;
}

export async function columnsToMatch(record: ImportRecord) {
  return askReader("columns", await uploadOf(record));
}

export async function matchColumns(record: ImportRecord, mapping: Mapping): Promise<void> {
  const twice = mapping.find(
    (field, index) => field && !canRepeat(field) && mapping.indexOf(field) < index,
  );
  if (twice) throw new Refusal(`Only one column can be ${FIELDS[twice]}`);
  if (!namesProducts(mapping)) throw new Refusal("Choose which column is the Name");

  const report = await askReader("preview", await uploadOf({ ...record, mapping }));
  updateImport(record.id, { mapping, report, state: "preview" });
}

/** Makes the preview again if products have been edited since. Answers whether it now differs. */
export async function renewPreview(record: ImportRecord): Promise<boolean> {
  const shown = record.report;
  if (!shown || shown.edition === catalogueEdition()) return false;

  const report = await askReader("preview", await uploadOf(record));
  updateImport(record.id, { report });
  return (
    report.created !== shown.created || !isDeepStrictEqual(report.changes, shown.changes ?? [])
  );
}

/** Not `readline`, which reads a thousand lines ahead of a slow taker. */
async function* chunksIn(chunkFile: string): AsyncGenerator<Entry[]> {
  let rest = "";
  for await (const text of createReadStream(chunkFile, "utf8")) {
    const lines = `${rest}${text}`.split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

async function importUpload(upload: Upload, record: ImportRecord, actorId: number) {
  const chunkFile = scratchPath();
  try {
    const { total, report } = await askReader("prepare", { ...upload, chunkFile });
    const prepared = { total, report, chunks: chunksIn(chunkFile) };
    await runImport(prepared, record, { actorId, mostProblems: MOST_PROBLEMS });
  } finally {
    await rm(chunkFile, { force: true });
  }
}

type Choices = Pick<ImportRecord, "openingStock" | "withImages" | "keepsStock">;

/** Answers once the import is under way, with a promise of its end that never rejects. */
export async function startImport(record: ImportRecord, choices: Choices, actorId: number) {
  const unlock = lockImports();
  let upload;
  try {
    upload = await uploadOf(record);
    updateImport(record.id, { ...choices, state: "running", done: 0 });
  } catch (error) {
    unlock();
    throw error;
  }

  const ended = importUpload(upload, { ...record, ...choices }, actorId)
    .then(sweepUploads)
    .catch((error: unknown) => isShopOpen() && log.error(error, "An import was interrupted"))
    .finally(unlock);
  return { ended };
}
