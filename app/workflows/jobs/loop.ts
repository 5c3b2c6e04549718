import {
  failJob,
  finishJob,
  hasDueJob,
  hurryJobs,
  leaseNextJob,
  postponeJob,
  type Job,
  type JobKind,
} from "~/domain/jobs";
import { now, SECOND } from "~/lib/clock";
import { inNextCommit } from "../commit";
import { unlessDiskIsFull } from "../health/disk";
import { log } from "../shop";
import { ALL_KINDS, handlers, LANES, type JobHandler } from "./handlers";
import { mayStart, noteFailure, noteStart } from "./pace";
import { repeat, stopAll, type Stop } from "./repeat";

async function runJob<Kind extends JobKind>(job: Job<Kind>): Promise<void> {
  const handler: JobHandler<Kind> = handlers[job.kind];
  let failure: string | null = null;
  try {
    if ((await handler.run(job.payload)) === "done")
      return await inNextCommit(() => finishJob(job));
  } catch (error) {
    failure = error instanceof Error ? error.message : String(error);
    log.warn({ kind: job.kind, attempts: job.attempts, failure }, "A job did not finish");
    noteFailure(job.kind);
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
export async function runDueJobs(kinds = ALL_KINDS, signal?: AbortSignal): Promise<void> {
  const startable = () => kinds.filter(mayStart);
  while (!signal?.aborted && hasDueJob(startable())) {
    // Waiting for the commit also lets customers in between jobs that never wait on the outside.
    const job = await inNextCommit(() => leaseNextJob(startable()));
    if (!job) return;
    noteStart(job.kind);
    await runJob(job);
  }
}

/** Answers with a function that stops the lanes once the jobs in hand are over. */
export function startJobLoop(): Stop {
  // Webhooks were missed while the shop was down, so no payment waits out its backoff.
  unlessDiskIsFull(() => hurryJobs("recheck-payment"));

  return stopAll(
    Object.entries(LANES).map(([lane, kinds]) =>
      repeat(`The ${lane} lane`, { every: SECOND }, (signal) => runDueJobs(kinds, signal)),
    ),
  );
}
