import type { LoaderFunctionArgs } from "@remix-run/node";
import { findBatch } from "~/domain/batches/records";
import { requirePermission } from "../guards";
import { found } from "../responses";

/** Guards a route under /admin/batches/:id. */
export async function requireBatch({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const batch = found(findBatch(Number(params.id) || 0), "Batch not found");
  return { admin, batch, home: `/admin/batches/${batch.id}` };
}
