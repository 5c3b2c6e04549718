import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { jobs } from "~/db/schema";
import type { BulkChange } from "~/lib/catalogue/bulk";
import type { Side, StoredRepricing } from "~/lib/catalogue/repricing";
import type { MailTopic } from "~/lib/mail";

/**
 * A change to thousands of rows is too long for one transaction, which keeps customers waiting.
 * So one transaction stores all of its steps as jobs, and from then on it will be finished, even
 * after a crash.
 */
export type BulkStep =
  | { action: "change-products"; ids: number[]; change: BulkChange }
  | { action: "set-prices"; changes: StoredRepricing[]; side: Side }
  | { action: "note-on-orders"; orderIds: string[]; message: string; actorId: number }
  | { action: "mail"; recipients: string[]; topic: MailTopic };

/** Does the oldest step and forgets it, together, so that none is done twice. False if none is left. */
export function takeBulkStep(work: (step: BulkStep) => void): boolean {
  return transaction(() => {
    const job = db
      .select()
      .from(jobs)
      .where(eq(jobs.kind, "bulk-step"))
      .orderBy(jobs.id)
      .limit(1)
      .get();
    if (!job) return false;
    db.delete(jobs).where(eq(jobs.id, job.id)).run();
    work(job.payload as BulkStep);
    return true;
  });
}
