import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { backupProblem, recordBackup, setBackupProblem } from "~/domain/backups";
import { MINUTE } from "~/lib/clock";
import { s3Storage } from "~/services/storage/s3";
import type { Storage } from "~/services/storage/storage";
import { log, shop } from "../shop";
import { BACKUPS, timeStamp } from "../startup/data-folder";
import { backUp } from "./back-up";

const KEPT_ON_DISK = 7;
const KEPT_IN_BUCKET = 30;

const isDaily = (name: string) => /^daily-[\d-]+\.tar\.gz$/.test(name);
const allButNewest = (count: number, names: string[]) =>
  names.filter(isDaily).sort().slice(0, -count);

function todaysArchive() {
  const folder = join(shop().config.dataDir, BACKUPS);
  const name = `daily-${timeStamp().slice(0, 10)}.tar.gz`;
  return { folder, name, file: join(folder, name) };
}

let underWay: Promise<void> | undefined;

/** Makes today's archive again. A failure is kept for the back office to show, and not thrown. */
export function backUpNow(): Promise<void> {
  underWay ??= makeTodaysArchive()
    .then(() => setBackupProblem(undefined))
    .catch((error: Error) => {
      log.error(error, "The backup failed");
      setBackupProblem(error.message);
    })
    .finally(() => (underWay = undefined));
  return underWay;
}

export async function backUpDaily(): Promise<void> {
  if (backupProblem() || !existsSync(todaysArchive().file)) await backUpNow();
}

async function makeTodaysArchive(): Promise<void> {
  const { folder, name, file } = todaysArchive();
  const backup = await backUp(file);
  for (const old of allButNewest(KEPT_ON_DISK, await readdir(folder))) await rm(join(folder, old));

  const { backupBucket } = shop().config;
  if (!backupBucket) return;
  await sendOffSite(s3Storage(backupBucket, MINUTE), name, file);
  recordBackup({ ...backup, offSite: true });
}

async function sendOffSite(bucket: Storage, name: string, file: string): Promise<void> {
  await bucket.putFile(name, file, "application/gzip");

  const names: string[] = [];
  for await (const stored of bucket.list("daily-")) names.push(stored.name);
  for (const old of allButNewest(KEPT_IN_BUCKET, names)) await bucket.remove(old);
}
