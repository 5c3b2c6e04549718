import type { ActorId } from "~/lib/audit";
import { audit } from "../audit-log";
import { getBatch } from "./records";

export function auditBatch(batchId: number, what: string, actorId: ActorId): void {
  const { productName, number } = getBatch(batchId);
  const message = `${productName}, batch ${number}: ${what}`;
  audit({ topic: "stock", message, path: `/admin/batches/${batchId}`, actorId });
}
