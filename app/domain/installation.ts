import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { installation } from "~/db/schema";
import { randomToken } from "./random";

type Fact =
  | "mode"
  | "seeded"
  | "checklist-hidden"
  | "last-backup"
  | "backup-problem"
  | "cookie-secret"
  | "setup-token"
  | "practice-key"
  | "sample-password";

export function recall(name: Fact): string | undefined {
  return db.select().from(installation).where(eq(installation.name, name)).get()?.value;
}

/** Stores the value unless one is already stored, and answers with whichever stands. */
export function remember(name: Fact, value: string): string {
  db.insert(installation).values({ name, value }).onConflictDoNothing().run();
  return recall(name) ?? value;
}

/** Stores the value in place of any earlier one. */
export function note(name: Fact, value: string): void {
  db.insert(installation)
    .values({ name, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } })
    .run();
}

export function forget(name: Fact): void {
  db.delete(installation).where(eq(installation.name, name)).run();
}

/** A secret made on first use and kept for good. */
export function secret(name: Fact): string {
  return recall(name) ?? remember(name, randomToken());
}
