import {
  buyersByPage,
  emailBuyers,
  liftRecall,
  newestFirst,
  recallBatch,
} from "~/domain/batches/recall";
import type { BatchBuyer } from "~/lib/stock/batches";
import { changeInBulk } from "./bulk-changes";
import { giveWay } from "./give-way";

/** `buyersOf`, without keeping shoppers waiting. It includes those who buy meanwhile. */
export async function gatherBuyers(batchId: number): Promise<BatchBuyer[]> {
  const pages = [];
  for (const page of buyersByPage(batchId)) {
    pages.push(page);
    await giveWay();
  }
  return newestFirst(pages);
}

export const recall = (batchId: number, actorId: number) =>
  changeInBulk(async () => recallBatch(batchId, actorId, await gatherBuyers(batchId)));

export const endRecall = (batchId: number, actorId: number) =>
  changeInBulk(async () => liftRecall(batchId, actorId, await gatherBuyers(batchId)));

/** Answers with the number of emails. */
export const tellBuyers = (batchId: number, notice: string, actorId: number) =>
  changeInBulk(async () => emailBuyers(batchId, notice, actorId, await gatherBuyers(batchId)));
