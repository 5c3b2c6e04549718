import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { db } from "./connection";
import { queryOffThread } from "./off-thread";

// SQLite adds each change to a log, the WAL. A checkpoint moves the log into the database, and the
// log then starts over.

const SALT = { position: 16, length: 8 };

/** From now on this connection leaves the log to grow, until `emptyLog`. */
export function holdCheckpoints(): void {
  db.$client.pragma("wal_autocheckpoint = 0");
}

/** It stays as it is while another connection is reading. */
export async function emptyLog(): Promise<void> {
  await queryOffThread(db.$client.name, ["PRAGMA wal_checkpoint(PASSIVE)"]);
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
