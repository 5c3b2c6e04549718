import { desc, eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { tillCounts, users } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import type { TillCount } from "~/lib/counter/takings";
import { startOfDay } from "~/lib/dates";
import type { Kobo } from "~/lib/money";
import { can } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import { takingsOn } from "./takings";

/** Yesterday too, for a count that ends after midnight or waits for the morning. */
export const canCount = (day: number) => [day, day + DAY].includes(startOfDay(now()));

function countsOn(day: number) {
  return db
    .select({ count: tillCounts, who: users.name })
    .from(tillCounts)
    .innerJoin(users, eq(users.id, tillCounts.actorId))
    .where(eq(tillCounts.day, day))
    .orderBy(desc(tillCounts.id))
    .all()
    .map(({ count, who }) => ({ ...count, who }));
}

/** Newest first. Staff count blind: they see their own counts, and no difference. */
export function tillCountsFor(viewer: User, day: number): TillCount[] {
  if (can(viewer, "see-reports")) return countsOn(day);
  return countsOn(day)
    .filter(({ actorId }) => actorId === viewer.id)
    .map((count) => ({ ...count, difference: null }));
}

interface Count {
  day: number;
  counted: Kobo;
  float?: Kobo;
  note?: string;
}

/** A form sent twice stores one count. */
export function countTill({ day, counted, float = 0, note = "" }: Count, actorId: number): void {
  transaction(() => {
    if (!canCount(day)) throw new Refusal("Cash can be counted only for today or yesterday");

    const difference = counted - float - takingsOn(day).totals.cash;
    const count = { day, counted, float, difference, note, actorId };
    const [last] = countsOn(day);
    const names = Object.keys(count) as (keyof typeof count)[];
    if (last && names.every((name) => last[name] === count[name])) return;
    db.insert(tillCounts).values(count).run();
  });
}
