import { and, eq, gt, lte, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { throttles } from "~/db/schema";
import { DAY, HOUR, MINUTE, now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { sha256 } from "../random";

/** Limits by network are generous, since a carrier puts many customers behind one address. */
const LIMITS = {
  login: { tries: 10, within: 15 * MINUTE },
  "login-network": { tries: 100, within: 15 * MINUTE },
  reset: { tries: 3, within: HOUR },
  "reset-network": { tries: 60, within: HOUR },
  alert: { tries: 10, within: DAY },
  "alert-network": { tries: 200, within: HOUR },
  "link-payment": { tries: 20, within: HOUR },
  "instant-transfer": { tries: 10, within: HOUR },
  track: { tries: 10, within: HOUR },
  "track-network": { tries: 300, within: HOUR },
  subscribe: { tries: 2, within: DAY },
  "subscribe-network": { tries: 200, within: HOUR },
};

type Limit = keyof typeof LIMITS;

/** An email or a network address. One that is not known is never limited. */
type Who = string | undefined;

/** Hashed, because people sometimes type their password where the email goes. */
const keyOf = (limit: Limit, who: string) => sha256(`${limit}:${who}`);

/** How an order or a user remembers a network address, for the limits that count those. */
export const networkOf = (from: Who) => (from ? sha256(from) : null);

/** How long until another try is allowed: 0 when it is allowed now. */
export function waitFor(limit: Limit, who: Who): number {
  if (!who) return 0;
  const where = and(eq(throttles.key, keyOf(limit, who)), gt(throttles.expiresAt, now()));
  const tally = db.select().from(throttles).where(where).get();
  return tally && tally.tries >= LIMITS[limit].tries ? tally.expiresAt - now() : 0;
}

export function requireUnderLimit(limit: Limit, who: Who): void {
  const minutes = Math.ceil(waitFor(limit, who) / MINUTE);
  if (minutes <= 0) return;
  throw new Refusal(`Too many attempts. Please try again in ${plural(minutes, "minute")}.`, {
    kind: "throttled",
  });
}

export function countTry(limit: Limit, who: Who): void {
  if (!who) return;
  transaction(() => {
    db.delete(throttles).where(lte(throttles.expiresAt, now())).run();
    db.insert(throttles)
      .values({ key: keyOf(limit, who), tries: 1, expiresAt: now() + LIMITS[limit].within })
      .onConflictDoUpdate({ target: throttles.key, set: { tries: sql`${throttles.tries} + 1` } })
      .run();
  });
}

/** For what is limited whether or not it succeeds. */
export function spendTry(limit: Limit, who: Who): void {
  requireUnderLimit(limit, who);
  countTry(limit, who);
}

export function forgetTries(limit: Limit, who: string): void {
  db.delete(throttles)
    .where(eq(throttles.key, keyOf(limit, who)))
    .run();
}
