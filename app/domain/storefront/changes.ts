// What has changed on the storefront, whichever process changed it. Triggers tell of two kinds:
// a product's stock, holds or units sold, and an edit, which is everything else.
import { and, eq, gt, lte, max, min, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { db, prepared } from "~/db/connection";
import { sales, stockChanges, stockHolds, storefront, variants } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";

const since = sql.placeholder("since");
const time = sql.placeholder("time");

const nextOf = (column: SQLiteColumn) =>
  db
    .select({ at: min(column).mapWith(Number) })
    .from(column.table)
    .where(gt(column, time))
    .prepare();

const queries = prepared(() => ({
  // Every cached page waits for this one, so it goes without Drizzle's mapping of rows.
  versions: db.$client
    .prepare<[], [edits: number, stock: number | null]>(
      db
        .select({
          edits: storefront.version,
          stock: sql`${db.select({ last: max(stockChanges.version) }).from(stockChanges)}`,
        })
        .from(storefront)
        .toSQL().sql,
    )
    .raw(),
  restocked: db
    .select({ productId: stockChanges.productId })
    .from(stockChanges)
    .where(gt(stockChanges.version, since))
    .prepare(),
  lapsed: db
    .selectDistinct({ productId: variants.productId })
    .from(stockHolds)
    .innerJoin(variants, eq(variants.stockItemId, stockHolds.stockItemId))
    .where(and(gt(stockHolds.expiresAt, since), lte(stockHolds.expiresAt, time)))
    .prepare(),
  nextLapse: nextOf(stockHolds.expiresAt),
  nextSales: [sales.startsAt, sales.endsAt].map(nextOf),
}));

/** A sale starts or ends, or the date moves on and batches expire with it. */
function nextEditByTheClock(time: number): number {
  const times = queries().nextSales.map((next) => next.get({ time })?.at ?? Infinity);
  return Math.min(startOfDay(time) + DAY, ...times);
}

const lastLook = prepared(() => ({ edits: NaN, stock: 0, time: 0, nextEdit: 0, nextLapse: 0 }));

/** Changes are numbered as this process learns of them. */
let latest = 0;
let latestEdit = 0;
const latestOfStock = new Map<number, number>();

/** Brings `latestChange` and `latestChangeTo` up to this moment. */
export function lookForChanges(): void {
  const last = lastLook();
  const time = now();
  const [edits = 0, stockOrNone] = queries().versions.get() ?? [];
  const stock = stockOrNone ?? 0;

  const isEdited = edits !== last.edits || time >= last.nextEdit || time < last.time;
  if (!isEdited && stock === last.stock && time < last.nextLapse) {
    last.time = time;
    return;
  }

  latest += 1;
  if (isEdited) {
    latestEdit = latest;
    last.nextEdit = nextEditByTheClock(time);
  } else {
    const restocked = queries().restocked.all({ since: last.stock });
    const lapsed = queries().lapsed.all({ since: last.time, time });
    for (const { productId } of [...restocked, ...lapsed]) latestOfStock.set(productId, latest);
  }
  const nextLapse = queries().nextLapse.get({ time })?.at ?? Infinity;
  Object.assign(last, { edits, stock, time, nextLapse });
}

export const latestChange = () => latest;

/** The latest edit, or change to the stock of one of these products. */
export function latestChangeTo(productIds: Iterable<number>): number {
  let found = latestEdit;
  for (const id of productIds) found = Math.max(found, latestOfStock.get(id) ?? 0);
  return found;
}
