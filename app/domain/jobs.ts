import { and, eq, gt, gte, inArray, isNotNull, isNull, lte, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { jobs } from "~/db/schema";
import { deleterBy, updater } from "~/db/statements";
import { MINUTE, now } from "~/lib/clock";
import type { BulkStep } from "./bulk-steps";
import { countRows } from "./rows";

/** Every kind of job, with what it needs to know. */
export interface JobPayloads {
  "recheck-payment": { reference: string };
  "check-refunds": { paymentId: number };
  "list-charges": { since: number };
  "expire-order": { orderId: string };
  "import-image": Record<string, never>;
  "send-mail": { mailId: number };
  "send-bulk-mail": { mailId: number };
  "send-letters": Record<string, never>;
  "send-stock-alerts": Record<string, never>;
  "anonymise-orders": { userId: number };
  "bulk-step": BulkStep;
}

export type JobKind = keyof JobPayloads;

export interface Job<Kind extends JobKind = JobKind> {
  id: number;
  kind: Kind;
  payload: JobPayloads[Kind];
  /** Counting the one under way. */
  attempts: number;
  createdAt: number;
}

const LEASE = 2 * MINUTE;

const addOrRenew = prepared(() => {
  const fresh = { ...placeholders(jobs, ["runAt", "createdAt"]), attempts: 0, failedAt: null };
  return db
    .insert(jobs)
    .values({ ...placeholders(jobs, ["kind", "payload", "key"]), ...fresh })
    .onConflictDoUpdate({ target: jobs.key, set: fresh })
    .prepare();
});

/** Call it in the transaction that makes the job necessary, so that neither exists alone. */
export function enqueue<Kind extends JobKind>(
  kind: Kind,
  payload: JobPayloads[Kind],
  { delay = 0, key }: { delay?: number; key?: string } = {},
): void {
  addOrRenew().run({ kind, payload, key: key ?? null, runAt: now() + delay, createdAt: now() });
}

const dropByKey = deleterBy(jobs, jobs.key);

export function dropJob(key: string): void {
  dropByKey(key);
}

/** Brings every waiting job of a kind forward to now. */
export function hurryJobs(kind: JobKind): void {
  db.update(jobs)
    .set({ runAt: now() })
    .where(and(eq(jobs.kind, kind), gt(jobs.runAt, now() + MINUTE)))
    .run();
}

/** No job of this kind that is waiting now runs before `time`. */
export function delayJobs(kind: JobKind, time: number): void {
  db.update(jobs)
    .set({ runAt: time })
    .where(and(eq(jobs.kind, kind), lte(jobs.runAt, time)))
    .run();
}

/** Jobs that were tried until their time ran out. */
export function countFailedJobs(kinds: JobKind[], since = 0): number {
  const where = and(gte(jobs.failedAt, since), inArray(jobs.kind, kinds));
  return countRows(jobs, where);
}

export function countJobsDueBefore(kinds: JobKind[], time: number): number {
  const where = and(isNull(jobs.failedAt), inArray(jobs.kind, kinds), lte(jobs.runAt, time));
  return countRows(jobs, where);
}

/** Gives failed jobs their whole time again. */
export function retryFailedJobs(kinds: JobKind[]): void {
  db.update(jobs)
    .set({ runAt: now(), attempts: 0, failedAt: null, createdAt: now() })
    .where(and(isNotNull(jobs.failedAt), inArray(jobs.kind, kinds)))
    .run();
}

const nextDue = prepared(() =>
  db
    .select()
    .from(jobs)
    .where(
      and(
        isNull(jobs.failedAt),
        eq(jobs.kind, sql.placeholder("kind")),
        lte(jobs.runAt, sql.placeholder("now")),
      ),
    )
    .orderBy(jobs.runAt)
    .limit(1)
    .prepare(),
);

export const hasDueJob = (kinds: JobKind[]) =>
  kinds.some((kind) => nextDue().get({ kind, now: now() }));

const updateJob = updater(jobs, jobs.id);

/** The job that has waited longest, of the first of these kinds that has one due. */
export function leaseNextJob(kinds: JobKind[]): Job | undefined {
  for (const kind of kinds) {
    const job = nextDue().get({ kind, now: now() });
    if (!job) continue;

    const attempts = job.attempts + 1;
    updateJob(job.id, { attempts, runAt: now() + LEASE });
    // `enqueue` is the only writer, and it pairs each kind with its payload.
    return { ...job, attempts } as Job;
  }
  return undefined;
}

/** A job asked for again while it ran has had its attempts reset, and must stay due. */
const stillLeased = (job: Job) => and(eq(jobs.id, job.id), eq(jobs.attempts, job.attempts));

export function finishJob(job: Job): void {
  db.delete(jobs).where(stillLeased(job)).run();
}

export function postponeJob(job: Job, delay: number, lastError: string | null): void {
  db.update(jobs)
    .set({ runAt: now() + delay, lastError })
    .where(stillLeased(job))
    .run();
}

export function failJob(job: Job, lastError: string): void {
  db.update(jobs).set({ failedAt: now(), lastError }).where(stillLeased(job)).run();
}
