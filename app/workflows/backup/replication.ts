import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { emptyLog, holdCheckpoints, logState } from "~/db/wal";
import { writeFact } from "~/domain/installation";
import { readableCode } from "~/domain/random";
import { now } from "~/lib/clock";
import { MEGABYTE } from "~/lib/uploads";
import { startLitestream, type Litestream } from "~/services/litestream";
import type { OffSite } from "../shop";
import { DATABASE, LITESTREAM, timeStamp } from "../startup/data-folder";
import { IN_BUCKET } from "./bucket";

// Litestream 0.5.10 can miss changes when SQLite's log starts over during a sale, and its copy is
// then damaged with no warning. So a log never starts over under it: when the log has grown long,
// Litestream is stopped, the log is emptied, and a new replica begins in a folder of its own.

/** A new replica begins with the whole database, so a larger one lets its log grow as large. */
const LONGEST_LOG = 128 * MEGABYTE;

export function clearReplicaFolder(dataDir: string): void {
  rmSync(join(dataDir, LITESTREAM), { recursive: true, force: true });
}

export function replicator(offSite: OffSite, dataDir: string) {
  const database = join(dataDir, DATABASE);
  let run:
    { litestream: Litestream; log: ReturnType<typeof logState>; freshStarts: number } | undefined;

  function isSound(): boolean {
    if (!run?.litestream.isRunning() || run.freshStarts !== offSite.freshStarts) return false;
    const { bytes, salt } = logState();
    const room = Math.max(LONGEST_LOG, statSync(database).size);
    // Another salt means that some other program has made a checkpoint.
    return salt === run.log.salt && bytes < run.log.bytes + room;
  }

  async function beginReplica() {
    await run?.litestream.stop();
    await emptyLog();
    const name = `${timeStamp()}-${readableCode(4)}`;
    // The first write is what gives the log its new salt.
    writeFact("replica", name);

    clearReplicaFolder(dataDir);
    const folder = join(dataDir, LITESTREAM, name);
    const path = IN_BUCKET.replicas + name;
    const litestream = startLitestream({ database, bucket: offSite.settings, path, folder });
    return { litestream, log: logState(), freshStarts: offSite.freshStarts };
  }

  return {
    /** Starts Litestream if need be, and waits until the bucket has caught up. */
    async follow(signal: AbortSignal): Promise<void> {
      holdCheckpoints();
      if (!run || !isSound()) run = await beginReplica();
      const askedAt = now();
      await run.litestream.catchUp(signal);
      offSite.copiedAt = askedAt;
    },

    stop: async () => run?.litestream.stop(),
  };
}
