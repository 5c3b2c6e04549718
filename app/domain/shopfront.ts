import { gt, min, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { shopfront, stockHolds } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";

const version = prepared(() => db.select().from(shopfront).prepare());

/** Triggers move it on with every change that a visitor could see, whichever process made it. */
export function shopfrontVersion(): number {
  return version().get()?.version ?? 0;
}

const nextLapse = prepared(() =>
  db
    .select({ at: min(stockHolds.expiresAt) })
    .from(stockHolds)
    .where(gt(stockHolds.expiresAt, sql.placeholder("now")))
    .prepare(),
);

/** When the shopfront next changes with no one touching it: a hold lapses, or the date moves on. */
export function nextChangeByTheClock(): number {
  const midnight = startOfDay(now()) + DAY;
  return Math.min(midnight, nextLapse().get({ now: now() })?.at ?? midnight);
}
