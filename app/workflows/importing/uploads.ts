import { existsSync, renameSync } from "node:fs";
import { access, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { catalogueEdition } from "~/domain/catalogue/listing/memory";
import {
  addImport,
  sweepImports,
  updateImport,
  type ImportRecord,
} from "~/domain/importing/records";
import {
  canRepeat,
  FIELDS,
  FIELDS_OF,
  IMPORT_KINDS,
  kindOf,
  lackingForPeople,
  namesProducts,
  type Mapping,
} from "~/lib/importing/fields";
import { MOST_PROBLEMS, nounOf } from "~/lib/importing/report";
import { Refusal } from "~/lib/refusal";
import { digestOf, scratchPath } from "../scratch-files";
import { isShopOpen, log, shop } from "../shop";
import { areChunksCurrent, readChunks } from "./chunk-file";
import { lockImports } from "./lock";
import { askReader } from "./reader/ask";
import type { Upload } from "./reader/tasks";
import { runImport } from "./run";

// The back office's steps: upload, match columns, preview, import. The file waits on disk between.

const folder = () => join(shop().config.dataDir, "imports");

/** Only the latest preview's are kept, since they take several times the room of their file. */
const CHUNKS = ".chunks";
const chunksOf = (digest: string) => join(folder(), `${digest}${CHUNKS}`);

async function sweepUploads(latest?: string): Promise<void> {
  const names = await readdir(folder());
  const wanted = [...sweepImports(), `${latest}${CHUNKS}`];
  for (const name of names)
    if (!wanted.includes(name)) await rm(join(folder(), name), { force: true });
}

/** The reader writes to a scratch file, so that half of one is never taken for the whole. */
async function keepingChunks<Report>(digest: string, read: (chunkFile: string) => Promise<Report>) {
  const chunkFile = scratchPath();
  try {
    const report = await read(chunkFile);
    await mkdir(folder(), { recursive: true });
    if (report) await rename(chunkFile, chunksOf(digest));
    return report;
  } finally {
    await rm(chunkFile, { force: true });
  }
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
  const digest = await digestOf(path);
  const report = await keepingChunks(digest, (chunkFile) =>
    askReader("inspect", { path, chunkFile }),
  );
  const record = addImport({ fileName, digest, state: report ? "preview" : "mapping", report });
  await rename(path, join(folder(), digest));
  await sweepUploads(digest);
  return record;
}

async function previewOf(record: ImportRecord) {
  const upload = await uploadOf(record);
  return keepingChunks(record.digest, (chunkFile) =>
    askReader("preview", { ...upload, chunkFile }),
  );
}

export async function columnsToMatch(record: ImportRecord) {
  return askReader("columns", await uploadOf(record));
}

function requireUsable(mapping: Mapping): void {
  const twice = mapping.find(
    (field, index) => field && !canRepeat(field) && mapping.indexOf(field) < index,
  );
  if (twice) throw new Refusal(`Only one column can be ${FIELDS[twice]}`);

  const kind = kindOf(mapping);
  const stray = mapping.find((field) => field && !(field in FIELDS_OF[kind]));
  if (stray) {
    throw new Refusal(
      `Take every column from one group. That ${FIELDS[stray]} is not a ${IMPORT_KINDS[kind]}'s.`,
    );
  }
  const productsLack = namesProducts(mapping) ? undefined : "the Name";
  const lacking = kind === "products" ? productsLack : lackingForPeople(mapping);
  if (lacking) throw new Refusal(`Choose which column is ${lacking}`);
}

export async function matchColumns(record: ImportRecord, mapping: Mapping): Promise<void> {
  requireUsable(mapping);
  const report = await previewOf({ ...record, mapping });
  updateImport(record.id, { mapping, report, state: "preview" });
}

/** Makes the preview again if products have been edited since. Answers whether it now differs. */
export async function renewPreview(record: ImportRecord): Promise<boolean> {
  const shown = record.report;
  if (!shown || nounOf(shown) !== "product" || shown.edition === catalogueEdition()) return false;

  const report = await previewOf(record);
  updateImport(record.id, { report });
  return (
    report.created !== shown.created || !isDeepStrictEqual(report.changes, shown.changes ?? [])
  );
}

async function importUpload(upload: Upload, record: ImportRecord, actorId: number) {
  // In a place of its own, no other preview can replace or sweep away the chunks.
  const chunkFile = scratchPath();
  try {
    if (existsSync(chunksOf(record.digest))) renameSync(chunksOf(record.digest), chunkFile);
    if (!(await areChunksCurrent(chunkFile, record.mapping))) {
      await askReader("preview", { ...upload, chunkFile });
    }
    await runImport(await readChunks(chunkFile), record, { actorId, mostProblems: MOST_PROBLEMS });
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
    // Each chunk rewrites this row and each look at the progress reads it, so it is kept small.
    const report = record.report && { ...record.report, changes: [], countChanges: [] };
    updateImport(record.id, { ...choices, report, state: "running", done: 0 });
  } catch (error) {
    unlock();
    throw error;
  }

  const ended = importUpload(upload, { ...record, ...choices }, actorId)
    .then(() => sweepUploads())
    .catch((error: unknown) => isShopOpen() && log.error(error, "An import was interrupted"))
    .finally(unlock);
  return { ended };
}
