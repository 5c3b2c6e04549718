import { join } from "node:path";
import { shareDatabaseAgain } from "~/db/connection";
import { findDamage } from "~/db/damage";
import { lastBackup } from "~/domain/backups";
import { writeFact } from "~/domain/installation";
import { countJobsDueBefore, type JobKind } from "~/domain/jobs";
import { countFailedChecks } from "~/domain/payments/problems";
import { paymentsWithoutWebhook } from "~/domain/payments/webhooks";
import { DAY, HOUR, MINUTE, now, SECOND } from "~/lib/clock";
import { formatDateTime } from "~/lib/dates";
import { plural } from "~/lib/text";
import type { TroubleName } from "~/lib/troubles";
import { repeat, stopAll, type Stop } from "../jobs/repeat";
import { shop } from "../shop";
import { DATABASE } from "../startup/data-folder";
import { alertOwner } from "./alerts";
import { unlessDiskIsFull } from "./disk";
import { setTrouble } from "./troubles";

/** Bulk mail and downloads may rightly wait for hours. */
const PROMPT_JOBS: JobKind[] = ["recheck-payment", "check-refunds", "expire-order", "send-mail"];
const LATE = 10 * MINUTE;
const BACKUP_GAP = 30 * HOUR;

/** Troubles that no event announces. `running` is for how long the shop has been up. */
const CHECKS: Partial<Record<TroubleName, (running: number) => string | undefined>> = {
  "disk-failing"() {
    const canWrite = unlessDiskIsFull(() => writeFact("health-checked-at", String(now())));
    if (!canWrite) return "The disk is full, or is not taking writes";
    shareDatabaseAgain();
    return undefined;
  },

  "webhooks-missing"() {
    // One lost webhook proves nothing.
    const count = shop().practiceGateway ? 0 : paymentsWithoutWebhook();
    return count < 2 ? undefined : `None came for the last ${count} payments`;
  },

  "backup-late"(running) {
    const at = lastBackup()?.at ?? now() - running;
    const isLate = shop().config.mode === "live" && running > HOUR && now() - at > BACKUP_GAP;
    return isLate ? `None has finished since ${formatDateTime(at)}` : undefined;
  },

  "jobs-late"(running) {
    const count = running > LATE ? countJobsDueBefore(PROMPT_JOBS, now() - LATE) : 0;
    return count === 0 ? undefined : `${count} have waited over ${LATE / MINUTE} minutes`;
  },

  "checks-failed"() {
    // Older ones stay on the dashboard's list, but would keep a monitor failing for good.
    const count = countFailedChecks(now() - DAY);
    return count === 0 ? undefined : `No answer came about ${plural(count, "payment")}`;
  },
};

export async function checkHealth(startedAt: number): Promise<void> {
  // One check that throws, as on a damaged database, must not keep the owner from being told.
  try {
    for (const [name, check] of Object.entries(CHECKS)) {
      setTrouble(name as TroubleName, check(now() - startedAt));
    }
  } finally {
    await alertOwner();
  }
}

/** A quick check can miss what a backup's full one finds, so only a backup ends this trouble. */
export async function checkDatabase(): Promise<void> {
  const [damage] = await findDamage(join(shop().config.dataDir, DATABASE), "quick");
  if (damage) setTrouble("database-damaged", damage);
}

export function startWatching(): Stop {
  const startedAt = now();
  return stopAll([
    repeat("The health check", { every: 30 * SECOND }, () => checkHealth(startedAt)),
    repeat("The database check", { after: 5 * MINUTE, every: 10 * MINUTE }, checkDatabase),
  ]);
}
