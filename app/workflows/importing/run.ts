import { setTimeout as sleep } from "node:timers/promises";
import { transaction } from "~/db/connection";
import { audit } from "~/domain/audit-log";
import { importBatch, previewBatch, type Entry } from "~/domain/importing/batch";
import { ensureCategories, planCategories } from "~/domain/importing/categories";
import { matchProducts } from "~/domain/importing/match";
import { updateImport, type ImportRecord } from "~/domain/importing/records";
import type { ImportReport, Problem } from "~/lib/importing/report";
import { plural } from "~/lib/text";
import { giveWay } from "./pace";
import { readProducts } from "./products/read";
import { unusedColumns, type Sheet } from "./table/sheet";

const VARIANTS_A_BATCH = 240;
/** SQLite has no queue for writers, so the lock is left free long enough for the shop to take it. */
const REST_SHARE = 0.3;

function blankReport(sheet: Sheet, newCategories: string[]): ImportReport {
  const { format, encoding, cautions, headings } = sheet;
  const unused = unusedColumns(sheet).map((column) => ({
    line: headings.line,
    column,
    message: `The column “${column}” was left out`,
  }));
  return {
    ...{ created: 0, updated: 0, variants: 0, skipped: 0, images: 0 },
    errors: [],
    warnings: [...cautions.map((message) => ({ line: 1, message })), ...unused],
    ...{ format, encoding, newCategories, products: [] },
  };
}

function batchesOf(entries: Entry[]): Entry[][] {
  const batches: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (room <= 0) {
      batches.push([]);
      room = VARIANTS_A_BATCH;
    }
    batches.at(-1)?.push(entry);
    room -= entry.product.variants.length + 1;
  }
  return batches;
}

async function prepare(sheet: Sheet) {
  const products = await readProducts(sheet);
  const categories = planCategories(products.filter(({ errors }) => errors.length === 0));
  await giveWay();
  const entries = [...matchProducts(products)]
    .map(([product, match]) => ({ product, match, category: categories.names.get(product) }))
    .sort((a, b) => a.product.line - b.product.line);
  return {
    total: entries.length,
    batches: batchesOf(entries),
    report: blankReport(sheet, categories.fresh),
  };
}

/** By line, and each once: a row that lists several sizes meets the same problem for each. */
function inOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((one) => [`${one.line} ${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => a.line - b.line);
}

function finished(report: ImportReport): ImportReport {
  return { ...report, errors: inOrder(report.errors), warnings: inOrder(report.warnings) };
}

/** What importing would do. It takes the same steps, short of writing. */
export async function previewSheet(sheet: Sheet): Promise<ImportReport> {
  const { batches, report } = await prepare(sheet);
  for (const batch of batches) {
    previewBatch(batch, report);
    await giveWay();
  }
  return finished(report);
}

/** The caller holds the import lock. Each product lands whole, so this can stop anywhere. */
export async function importSheet(
  sheet: Sheet,
  record: ImportRecord,
  actorId?: number,
): Promise<ImportReport> {
  const { id, fileName } = record;
  const { total, batches, report } = await prepare(sheet);
  const path = `/admin/import/${id}`;

  const categoryIds = transaction(() => {
    updateImport(id, { total });
    audit({
      topic: "prices",
      message: `Imported ${fileName} (${plural(total, "product")})`,
      path,
      actorId,
    });
    return ensureCategories(report.newCategories);
  });

  let done = 0;
  // Taken off the list as they go, so that their memory is freed.
  for (let batch = batches.shift(); batch; batch = batches.shift()) {
    const start = performance.now();
    done += batch.length;
    importBatch(batch, done, report, { record, categoryIds, actorId });
    await sleep((performance.now() - start) * REST_SHARE);
  }

  const result = finished(report);
  updateImport(id, { state: "done", report: result });
  return result;
}
