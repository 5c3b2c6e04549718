import type { LoaderFunctionArgs } from "@remix-run/node";
import { findImport } from "~/domain/importing/records";
import {
  IMPORT_LIMITS,
  tooLargeFile,
  UnreadableFile,
  type ImportReport,
} from "~/lib/importing/report";
import { paginate, pagingFrom } from "~/lib/paging";
import { MEGABYTE } from "~/lib/uploads";
import { noticeInterruptions } from "~/workflows/importing/lock";
import { requireAdmin } from "../guards";
import { readMultipart } from "../multipart";
import { found } from "../responses";

const MOST_BYTES = IMPORT_LIMITS.megabytes * MEGABYTE;

/** Loaded on first use, with the libraries that read files. */
export const importSteps = () => import("~/workflows/importing/uploads");

/** Guards a route under /admin/import/:id. */
export async function requireImport({ request, params }: LoaderFunctionArgs) {
  const admin = await requireAdmin(request);
  noticeInterruptions();
  const record = found(findImport(Number(params.id) || 0), "No import found");
  return { admin, record, page: `/admin/import/${record.id}` };
}

export async function readCatalogueFile(
  request: Request,
): Promise<{ name: string; bytes: Buffer }> {
  if (Number(request.headers.get("Content-Length")) > MOST_BYTES + MEGABYTE) throw tooLargeFile();
  const { files } = await readMultipart(request, (field) => (field === "file" ? MOST_BYTES : 0));
  const file = files.find(({ field }) => field === "file");
  if (!file) throw new UnreadableFile("Choose a file that is not empty");
  if (!file.bytes) throw tooLargeFile();
  return { name: file.name.slice(0, 100) || "Unnamed file", bytes: file.bytes };
}

/** A page of a report's problems, errors first. */
export function problemsOf({ errors, warnings }: ImportReport, params: URLSearchParams) {
  const all = [...errors, ...warnings];
  return paginate(all.length, pagingFrom(params, 25), (limit, offset) =>
    all
      .slice(offset, offset + limit)
      .map((problem, index) => ({ ...problem, isError: offset + index < errors.length })),
  );
}
