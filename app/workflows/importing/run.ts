import { setTimeout as sleep } from "node:timers/promises";
import { transaction } from "~/db/connection";
import { writeInBulk } from "~/db/wal";
import { audit } from "~/domain/audit-log";
import { ensureCategories } from "~/domain/importing/categories";
import { importChunk } from "~/domain/importing/chunk";
import { updateImport, type ImportRecord } from "~/domain/importing/records";
import type { ActorId } from "~/lib/audit";
import { finishedReport, keepProblems, nounOf, type ImportReport } from "~/lib/importing/report";
import { plural } from "~/lib/text";
import type { Prepared } from "./prepare";

/** SQLite has no queue for writers, so the lock is left free long enough for the shop to take it. */
const REST_SHARE = 0.3;

/** The caller holds the import lock. Each product lands whole, so this can stop anywhere. */
export async function runImport(
  { total, chunks, report }: Prepared,
  record: ImportRecord,
  { actorId, mostProblems = Infinity }: { actorId: ActorId; mostProblems?: number },
): Promise<ImportReport> {
  const { id, fileName } = record;
  const path = `/admin/import/${id}`;

  const categoryIds = transaction(() => {
    updateImport(id, { total });
    audit({
      topic: report.kind === "products" ? "prices" : "customers",
      message: `Imported ${fileName} (${plural(total, nounOf(report))})`,
      path,
      actorId,
    });
    return ensureCategories(report.newCategories);
  });

  let done = 0;
  for await (const chunk of chunks) {
    const start = performance.now();
    done += chunk.entries.length;
    const writing = writeInBulk(() =>
      importChunk(chunk, done, report, { record, categoryIds, actorId }),
    );
    // The chunk is stored by now. A checkpoint leaves the lock free, and so counts as rest.
    await Promise.all([writing, sleep((performance.now() - start) * REST_SHARE)]);
    keepProblems(report, mostProblems);
  }

  const result = finishedReport(report);
  updateImport(id, { state: "done", report: result });
  return result;
}
