import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { installation } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { Service } from "~/lib/connections";
import type { TroubleName } from "~/lib/troubles";
import { randomToken } from "./random";

type Fact =
  | "mode"
  | "seeded"
  | "checklist-hidden"
  | "delivery-fee-set"
  | "last-backup"
  | "restored"
  | "last-restore"
  | "replica"
  | "health-checked-at"
  | "owner-told"
  | "media-swept-at"
  | "refills-mailed-on"
  | "statement-columns"
  | "statements-until"
  | "webhooks-until"
  | `trouble:${TroubleName}`
  | `connection:${Service}`
  | "cookie-secret"
  | "setup-token"
  | "practice-key"
  | "sample-password";

const factsNamed = rowsBy(installation, installation.name);

export function readFact(name: Fact): string | undefined {
  return factsNamed(name)[0]?.value;
}

/** Stores the value unless one is already stored, and answers with whichever stands. */
export function rememberFact(name: Fact, value: string): string {
  // Read first, so that a full disk does not keep the shop from opening.
  if (!readFact(name)) db.insert(installation).values({ name, value }).onConflictDoNothing().run();
  return readFact(name) ?? value;
}

/** Stores the value in place of any earlier one. */
export function writeFact(name: Fact, value: string): void {
  db.insert(installation)
    .values({ name, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } })
    .run();
}

export function forgetFact(name: Fact): void {
  db.delete(installation).where(eq(installation.name, name)).run();
}

/** A secret made on first use and kept for good. */
export function secret(name: Fact): string {
  return readFact(name) ?? rememberFact(name, randomToken());
}
