import type { LoaderFunctionArgs } from "@remix-run/node";
import { findImport } from "~/domain/importing/records";
import {
  IMPORT_LIMITS,
  tooLargeFile,
  UnreadableFile,
  type ImportReport,
} from "~/lib/importing/report";
import { pageOfList, pagingFrom } from "~/lib/paging";
import { MEGABYTE } from "~/lib/uploads";
import { noticeInterruptions } from "~/workflows/importing/lock";
import { requirePermission } from "../guards";
import { withMultipart } from "../multipart";
import { wholeFile } from "../received-files";
import { found } from "../responses";

const MOST_BYTES = IMPORT_LIMITS.megabytes * MEGABYTE;

/** Loaded on first use, which keeps start-up quick. */
export const importSteps = () => import("~/workflows/importing/uploads");

/** Guards a route under /admin/import/:id. */
export async function requireImport({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  noticeInterruptions();
  const record = found(findImport(Number(params.id) || 0), "No import found");
  return { admin, record, page: `/admin/import/${record.id}` };
}

/** Takes an uploaded catalogue, and answers with the import that it begins. */
export function receiveCatalogue(request: Request) {
  if (Number(request.headers.get("Content-Length")) > MOST_BYTES + MEGABYTE) throw tooLargeFile();
  const limitFor = (field: string) => (field === "file" ? MOST_BYTES : 0);
  return withMultipart(request, limitFor, async (files) => {
    const file = files.find(({ field }) => field === "file");
    if (!file) throw new UnreadableFile("Choose a file that is not empty");
    const name = file.name.slice(0, 100) || "Unnamed file";
    return (await importSteps()).receiveFile(name, wholeFile(file, tooLargeFile()));
  });
}

/** A page of a report's problems, errors first. */
export function problemsOf({ errors, warnings }: ImportReport, params: URLSearchParams) {
  const all = [...errors, ...warnings].map((problem, at) => ({
    ...problem,
    isError: at < errors.length,
  }));
  return pageOfList(all, pagingFrom(params, 25));
}

/** A page of the products that a file changes, each with its changes and its counts that differ. */
export function changesOf(
  { changes = [], countChanges = [] }: ImportReport,
  params: URLSearchParams,
) {
  const byLine = new Map(
    changes.map((product) => [product.line, { ...product, counts: [] as string[] }]),
  );
  for (const { line, name, changes: counts } of countChanges) {
    byLine.set(line, { line, name, changes: [], ...byLine.get(line), counts });
  }
  const all = [...byLine.values()].sort((a, b) => a.line - b.line);
  return pageOfList(all, pagingFrom(params, 25, "changes"));
}
