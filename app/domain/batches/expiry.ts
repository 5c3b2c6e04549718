import { and, eq, gt, lte, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { batchCounts, batches, products } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import type { Page, Paging } from "~/lib/paging";
import type { Batch, ExpiryWindow, Worth } from "~/lib/stock/batches";
import { audit } from "../audit-log";
import { getSettings, saveSettings } from "../settings";
import { moveByHand } from "../stock/counts";
import { unitsIn } from "../stock/ledger";
import { batchState } from "../stock/sellable";
import { batchRow, countsOf, pageOfBatches, worth } from "./records";

function within(window: ExpiryWindow) {
  const isOnHand = gt(batchCounts.onHand, 0);
  if (window === "all") return isOnHand;
  if (window === "stopped") return and(isOnHand, sql`${batchState} <> 'good'`);

  const end = startOfDay(now()) + (Number(window) + 1) * DAY;
  const isStillAhead = sql`${batchState} IN ('good', 'short-dated')`;
  return and(isOnHand, isStillAhead, lte(batches.expiresAt, end));
}

export function listExpiring(window: ExpiryWindow, paging: Paging): Page<Batch> {
  return pageOfBatches(within(window), paging);
}

export function worthWithin(window: ExpiryWindow): Worth {
  const found = db
    .select(worth)
    .from(batchCounts)
    .innerJoin(batches, eq(batches.id, batchCounts.batchId))
    .innerJoin(products, eq(products.id, batches.productId))
    .where(within(window))
    .get();
  return found ?? { units: 0, atCost: 0, atPrice: 0 };
}

export function countBatchesWithin(window: ExpiryWindow): number {
  return listExpiring(window, { page: 1, size: 1 }).total;
}

/** Takes all that is left of a batch off the books, and answers with how many units that was. */
export function writeOff(batchId: number, actorId: number): number {
  return transaction(() => {
    const { number } = batchRow(batchId);
    const counts = countsOf(batchId).map((count) => ({ ...count, quantity: count.onHand }));
    for (const { stockItemId, quantity } of counts) {
      const movement = { stockItemId, batchId, change: -quantity, actorId };
      moveByHand({ ...movement, reason: "written-off" }, `batch ${number}`);
    }
    return unitsIn(counts);
  });
}

export function setExpiryMargin(marginDays: number, actorId: number): void {
  transaction(() => {
    const was = getSettings("expiry").marginDays;
    if (was === marginDays) return;
    saveSettings("expiry", { marginDays });
    const message = `Expiry margin: ${was} → ${marginDays} days`;
    audit({ topic: "stock", message, path: "/admin/batches", actorId });
  });
}
