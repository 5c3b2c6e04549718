import { audit } from "../audit-log";
import { getBatch } from "./records";

export function auditBatch(batchId: number, what: string, actorId: number): void {
  const { productName, number } = getBatch(batchId);
  const message = `${productName}, batch ${number}: ${what}`;
  audit({ topic: "stock", message, path: `/admin/batches/${batchId}`, actorId });
}
