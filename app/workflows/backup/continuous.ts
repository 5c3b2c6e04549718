import { HOUR, MINUTE, now, SECOND } from "~/lib/clock";
import { SetupError } from "~/lib/config";
import { hasLitestream } from "~/services/litestream";
import { setTrouble, troubleDetail } from "../health/troubles";
import { repeat, stopAll, type Stop } from "../jobs/repeat";
import { shop, type OffSite } from "../shop";
import { reserveBucket, sendDatabase } from "./bucket";
import { fileSender } from "./files";
import { replicator } from "./replication";

/** A bucket's passing hiccup is not worth the owner's attention. */
const GRACE = MINUTE;

type Work = (signal: AbortSignal) => Promise<void>;

/** Makes a wrapper for the work that keeps the bucket up to date. Lasting failure is a trouble. */
function watcherOf(offSite: OffSite): (work: Work) => Work {
  const failing = new Map<Work, { reason: string; countsFrom: number }>();
  // The first rounds start together, and must share one claim.
  let claim: Promise<void> | undefined;
  const reserveOnce = () =>
    (claim ??= reserveBucket(offSite).catch((error: unknown) => {
      claim = undefined;
      throw error;
    }));

  return (work) => async (signal) => {
    try {
      await reserveOnce();
      await work(signal);
      failing.delete(work);
    } catch (error) {
      if (signal.aborted) return;
      const grace = error instanceof SetupError ? 0 : GRACE;
      const countsFrom = failing.get(work)?.countsFrom ?? now() + grace;
      failing.set(work, { reason: (error as Error).message, countsFrom });
      throw error;
    } finally {
      const lasting = [...failing.values()].find(({ countsFrom }) => countsFrom <= now());
      if (lasting || failing.size === 0) setTrouble("bucket-behind", lasting?.reason);
    }
  };
}

/** Keeps the backup bucket within seconds of the shop, or without Litestream within an hour. */
export function startContinuousBackup(): Stop {
  const { offSite, config } = shop();
  if (!offSite) {
    setTrouble("bucket-behind", undefined);
    return stopAll([]);
  }
  const watched = watcherOf(offSite);
  offSite.isContinuous = hasLitestream();
  const replica = offSite.isContinuous ? replicator(offSite, config.dataDir) : undefined;

  // Beside Litestream too: this copy is checked before it goes, and a replica only when restored.
  let archived = { at: 0, freshStarts: 0 };
  const sendHourly: Work = async () => {
    // Asked each minute, so that a bucket that has been emptied is noticed.
    await reserveBucket(offSite);
    const { freshStarts } = offSite;
    const isDue = now() - archived.at >= HOUR - MINUTE || archived.freshStarts !== freshStarts;
    if (!isDue || troubleDetail("database-damaged")) return;
    await sendDatabase(offSite);
    archived = { at: now(), freshStarts };
  };

  const stop = stopAll([
    repeat("Backing up media", { every: 2 * SECOND }, watched(fileSender(offSite, config.dataDir))),
    repeat("The hourly backup", { every: MINUTE }, watched(sendHourly)),
    ...(replica ? [repeat("Litestream", { every: 10 * SECOND }, watched(replica.follow))] : []),
  ]);
  return () => stop().then(replica?.stop);
}
