import { setTimeout as sleep } from "node:timers/promises";
import {
  failJob,
  finishJob,
  hurryJobs,
  leaseNextJob,
  postponeJob,
  type Job,
  type JobKind,
} from "~/domain/jobs";
import { now, SECOND } from "~/lib/clock";
import { log } from "../shop";
import { handlers, type JobHandler } from "./handlers";
import { noteStart, restingKinds } from "./pace";

async function runJob<Kind extends JobKind>(job: Job<Kind>): Promise<void> {
  const handler: JobHandler<Kind> = handlers[job.kind];
  let failure: string | null = null;
  try {
    if ((await handler.run(job.payload)) === "done") return finishJob(job);
  } catch (error) {
    failure = error instanceof Error ? error.message : String(error);
    log.warn({ kind: job.kind, attempts: job.attempts, failure }, "A job did not finish");
  }

  if (now() - job.createdAt < handler.giveUpAfter) {
    const wait = Math.min(handler.firstWait * 2 ** (job.attempts - 1), handler.longestWait);
    postponeJob(job, wait, failure);
  } else if (failure) {
    failJob(job, failure);
  } else {
    finishJob(job);
  }
}

/** Runs what is due, one job at a time, until none is or the signal says stop. */
export async function runDueJobs(signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const job = leaseNextJob(restingKinds());
    if (!job) return;
    noteStart(job.kind);
    await runJob(job);
    // A job that never waits on the outside must not keep shoppers waiting either.
    await sleep(0);
  }
}

/** Answers with a function that stops the loop once the job in hand is over. */
export function startJobLoop(): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  // Webhooks were missed while the shop was down, so no payment waits out its backoff.
  hurryJobs("recheck-payment");

  const loop = (async () => {
    while (!signal.aborted) {
      await runDueJobs(signal).catch((error: unknown) => log.error(error, "The job loop failed"));
      await sleep(SECOND, undefined, { signal, ref: false }).catch(() => undefined);
    }
  })();

  return () => {
    stopping.abort();
    return loop;
  };
}
