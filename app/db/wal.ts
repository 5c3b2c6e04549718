import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { db } from "./connection";
import { queryOffThread } from "./off-thread";

// SQLite adds each change to a log, the WAL. A checkpoint moves the log into the database, and the
// log then starts over.

const SALT = { position: 16, length: 8 };
/** About 8 MB. Starting a thread for fewer would slow an import down. */
const PAGES_A_CHECKPOINT = 2000;

const checkpointOffThread = () =>
  queryOffThread(db.$client.name, ["PRAGMA wal_checkpoint(PASSIVE)"]);

/** From now on this connection leaves the log to grow, until `emptyLog`. */
export function holdCheckpoints(): void {
  db.$client.pragma("wal_autocheckpoint = 0");
}

/**
 * Makes one of a long run of writes. SQLite would add a checkpoint to every second or third, which
 * doubles a shopper's wait, so another thread makes them instead, unless they are being held.
 */
export async function writeInBulk<Result>(write: () => Result): Promise<Result> {
  const usualPages = Number(db.$client.pragma("wal_autocheckpoint", { simple: true }));
  let result: Result;
  holdCheckpoints();
  try {
    result = write();
  } finally {
    db.$client.pragma(`wal_autocheckpoint = ${usualPages}`);
  }

  const [{ log }] = db.$client.pragma("wal_checkpoint(NOOP)") as [{ log: number }];
  // As with SQLite's own, one that fails loses nothing, and the next write tries again.
  if (usualPages > 0 && log >= PAGES_A_CHECKPOINT) await checkpointOffThread().catch(() => []);
  return result;
}

/** It stays as it is while another connection is reading. */
export async function emptyLog(): Promise<void> {
  await checkpointOffThread();
  const patience = db.$client.pragma("busy_timeout", { simple: true });
  db.$client.pragma("busy_timeout = 0");
  try {
    db.$client.pragma("wal_checkpoint(TRUNCATE)");
  } finally {
    db.$client.pragma(`busy_timeout = ${Number(patience)}`);
  }
}

/** The salt changes whenever the log starts over. */
export function logState(): { bytes: number; salt: string } {
  const log = openSync(`${db.$client.name}-wal`, "r");
  const salt = Buffer.alloc(SALT.length);
  readSync(log, salt, SALT);
  const { size } = fstatSync(log);
  closeSync(log);
  return { bytes: size, salt: salt.toString("hex") };
}
