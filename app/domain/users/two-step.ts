import { and, eq, isNull } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { db, transaction } from "~/db/connection";
import { users } from "~/db/schema";
import { now } from "~/lib/clock";
import type { User } from "~/lib/users";
import { getSettings } from "../settings";

function twoStepOf(userId: number) {
  const row = db.select().from(users).where(eq(users.id, userId)).get();
  return { secret: row?.twoStepSecret ?? null, period: row?.twoStepPeriod ?? null };
}

export function hasTwoStep(userId: number): boolean {
  return twoStepOf(userId).period !== null;
}

/** Makes a secret for the user's app. Logins are unchanged until a code from it is accepted. */
export function beginTwoStep(userId: number): void {
  db.update(users)
    .set({ twoStepSecret: new Secret().base32 })
    .where(and(eq(users.id, userId), isNull(users.twoStepPeriod)))
    .run();
}

/** What the app needs, while it is being set up. Afterwards the secret is never shown. */
export function twoStepInvitation(user: User): { secret: string; uri: string } | null {
  const { secret, period } = twoStepOf(user.id);
  if (secret === null || period !== null) return null;

  const issuer = getSettings("shop").name;
  return { secret, uri: new TOTP({ issuer, label: user.email, secret }).toString() };
}

/** Accepts a code once. Those just before and after the current one pass too, as clocks drift. */
export function acceptCode(userId: number, code: string): boolean {
  return transaction(() => {
    const { secret, period: lastPeriod } = twoStepOf(userId);
    const token = code.replace(/\s/g, "");
    if (secret === null || !/^\d{6}$/.test(token)) return false;

    const app = new TOTP({ secret });
    const timestamp = now();
    const drift = app.validate({ token, timestamp, window: 1 });
    if (drift === null) return false;

    const period = app.counter({ timestamp }) + drift;
    if (lastPeriod !== null && period <= lastPeriod) return false;
    db.update(users).set({ twoStepPeriod: period }).where(eq(users.id, userId)).run();
    return true;
  });
}

export function endTwoStep(userId: number): void {
  db.update(users)
    .set({ twoStepSecret: null, twoStepPeriod: null })
    .where(eq(users.id, userId))
    .run();
}
