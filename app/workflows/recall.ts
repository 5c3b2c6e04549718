import {
  customersByPage,
  emailCustomers,
  liftRecall,
  newestFirst,
  recallBatch,
} from "~/domain/batches/recall";
import type { BatchCustomer } from "~/lib/stock/batches";
import { changeInBulk } from "./bulk-changes";
import { giveWay } from "./give-way";

/** `customersOf`, without keeping customers waiting. It includes those who buy meanwhile. */
export async function gatherCustomers(batchId: number): Promise<BatchCustomer[]> {
  const pages = [];
  for (const page of customersByPage(batchId)) {
    pages.push(page);
    await giveWay();
  }
  return newestFirst(pages);
}

export const recall = (batchId: number, actorId: number) =>
  changeInBulk(async () => recallBatch(batchId, actorId, await gatherCustomers(batchId)));

export const endRecall = (batchId: number, actorId: number) =>
  changeInBulk(async () => liftRecall(batchId, actorId, await gatherCustomers(batchId)));

/** Answers with the number of emails. */
export const tellCustomers = (batchId: number, notice: string, actorId: number) =>
  changeInBulk(async () =>
    emailCustomers(batchId, notice, actorId, await gatherCustomers(batchId)),
  );
