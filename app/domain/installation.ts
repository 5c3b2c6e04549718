import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { installation } from "~/db/schema";
import { randomToken } from "./random";

type Fact =
  "mode" | "seeded" | "cookie-secret" | "setup-token" | "practice-key" | "sample-password";

export function recall(name: Fact): string | undefined {
  return db.select().from(installation).where(eq(installation.name, name)).get()?.value;
}

/** Stores the value unless one is already stored, and answers with whichever stands. */
export function remember(name: Fact, value: string): string {
  db.insert(installation).values({ name, value }).onConflictDoNothing().run();
  return recall(name) ?? value;
}

export function forget(name: Fact): void {
  db.delete(installation).where(eq(installation.name, name)).run();
}

/** A secret made on first use and kept for good. */
export function secret(name: Fact): string {
  return recall(name) ?? remember(name, randomToken());
}
