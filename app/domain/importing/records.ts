import { and, desc, eq, inArray, lt } from "drizzle-orm";
import { db } from "~/db/connection";
import { imports } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { ledgerMark } from "../stock/counts";

export type ImportRecord = typeof imports.$inferSelect;

const UPLOAD_LIFETIME = 7 * DAY;

export function findImport(id: number): ImportRecord | undefined {
  return db.select().from(imports).where(eq(imports.id, id)).get();
}

/** A file whose last import was cut short keeps that one's mark, so sales since still count. */
export function addImport(file: Omit<typeof imports.$inferInsert, "ledgerMark">): ImportRecord {
  const last = db
    .select()
    .from(imports)
    .where(
      and(
        eq(imports.digest, file.digest),
        inArray(imports.state, ["running", "interrupted", "done"]),
      ),
    )
    .orderBy(desc(imports.id))
    .get();
  const mark = last && last.state !== "done" ? last.ledgerMark : ledgerMark();
  return db
    .insert(imports)
    .values({ ...file, ledgerMark: mark })
    .returning()
    .get();
}

export function updateImport(id: number, changes: Partial<ImportRecord>): void {
  db.update(imports).set(changes).where(eq(imports.id, id)).run();
}

export function recentImports(limit = 10) {
  const { id, fileName, state, createdAt } = imports;
  return db
    .select({ id, fileName, state, createdAt })
    .from(imports)
    .orderBy(desc(id))
    .limit(limit)
    .all();
}

const isRunning = eq(imports.state, "running");

export function isAnyRunning(): boolean {
  return db.select({ id: imports.id }).from(imports).where(isRunning).get() !== undefined;
}

/** Only for whoever holds the import lock, and so knows that none is running. */
export function markInterrupted(): void {
  db.update(imports).set({ state: "interrupted" }).where(isRunning).run();
}

/** Forgets old uploads that were never started, and answers with the digests still wanted. */
export function sweepImports(): string[] {
  const isOld = lt(imports.createdAt, now() - UPLOAD_LIFETIME);
  db.delete(imports)
    .where(and(isOld, inArray(imports.state, ["mapping", "preview"])))
    .run();
  return db
    .select({ digest: imports.digest, state: imports.state, createdAt: imports.createdAt })
    .from(imports)
    .all()
    .filter(({ state, createdAt }) => state !== "done" && createdAt >= now() - UPLOAD_LIFETIME)
    .map(({ digest }) => digest);
}
