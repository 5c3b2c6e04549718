import { sql } from "drizzle-orm";
import { DAY } from "~/lib/clock";
import type { BatchState } from "~/lib/stock/batches";

// These read the clock and the margin inside SQLite, so that any query can use them as they are.

const margin = sql.raw(`${DAY} * coalesce(
  (SELECT value ->> 'marginDays' FROM settings WHERE section = 'expiry'), 0
)`);

/** Where the joined batch stands now. Only a good one can be sold. */
export const batchState = sql<BatchState>`CASE
  WHEN batches.recalled_at IS NOT NULL THEN 'recalled'
  WHEN batches.expires_at <= shop_now() THEN 'expired'
  WHEN batches.expires_at <= shop_now() + ${margin} THEN 'short-dated'
  ELSE 'good'
END`;

const batchesOnHand = sql`batch_counts JOIN batches ON batches.id = batch_counts.batch_id
  WHERE batch_counts.stock_item_id = stock_items.id AND batch_counts.on_hand > 0`;

/** How much of the joined stock item may be sold: on hand, less the batches that may not. */
export const sellable = sql<number>`(stock_items.on_hand - coalesce((
  SELECT sum(batch_counts.on_hand) FROM ${batchesOnHand} AND ${batchState} <> 'good'
), 0))`;

/** When the next unit to be sold of the joined stock item expires, if it has a batch. */
export const nextExpiry = sql<number | null>`(
  SELECT min(batches.expires_at) FROM ${batchesOnHand} AND ${batchState} = 'good'
)`;
