import { gt, min, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { db, prepared } from "~/db/connection";
import { storefront, stockHolds, sales } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";

const version = prepared(() => db.select().from(storefront).prepare());

/** Triggers move it on with every change that a visitor could see, whichever process made it. */
export function storefrontVersion(): number {
  return version().get()?.version ?? 0;
}

const nextOf = (time: SQLiteColumn) =>
  db
    .select({ at: min(time).mapWith(Number) })
    .from(time.table)
    .where(gt(time, sql.placeholder("now")))
    .prepare();

const timers = prepared(() => [stockHolds.expiresAt, sales.startsAt, sales.endsAt].map(nextOf));

/**
 * When the storefront next changes with no one touching it: a hold lapses, a sale starts or ends,
 * or the date moves on.
 */
export function nextChangeByTheClock(): number {
  const midnight = startOfDay(now()) + DAY;
  return Math.min(midnight, ...timers().map((next) => next.get({ now: now() })?.at ?? midnight));
}
