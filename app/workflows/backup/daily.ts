import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { recordBackup } from "~/domain/backups";
import { setTrouble, troubleDetail } from "../health/troubles";
import { log, shop, type OffSite } from "../shop";
import { BACKUPS, timeStamp } from "../startup/data-folder";
import { backUp } from "./back-up";
import { filesIn, isDaily, replicasIn, sendDatabase } from "./bucket";

const KEPT_ON_DISK = 7;
export const DAYS_IN_BUCKET = 30;
const REPLICAS_KEPT = 3;

const allButNewest = (count: number, names: string[]) =>
  names.filter(isDaily).sort().slice(0, -count);

function todaysArchive() {
  const folder = join(shop().config.dataDir, BACKUPS);
  const name = `daily-${timeStamp().slice(0, 10)}.tar.gz`;
  return { folder, name, file: join(folder, name) };
}

let underWay: Promise<string | undefined> | undefined;

/** Makes today's archive again. Answers with what went wrong, which the shop's health keeps too. */
export function backUpNow(): Promise<string | undefined> {
  underWay ??= makeTodaysArchive()
    .then(() => undefined)
    .catch((error: Error) => {
      log.error(error, "The backup failed");
      return error.message;
    })
    .then((problem) => {
      setTrouble("backup-failed", problem);
      if (!problem) setTrouble("backup-late", undefined);
      return problem;
    })
    .finally(() => (underWay = undefined));
  return underWay;
}

export async function backUpDaily(): Promise<void> {
  const isInDoubt = troubleDetail("backup-failed") ?? troubleDetail("database-damaged");
  if (isInDoubt || !existsSync(todaysArchive().file)) await backUpNow();
}

/** Older backups go only once a newer one is known to be good. */
async function makeTodaysArchive(): Promise<void> {
  const { folder, name, file } = todaysArchive();
  const backup = await backUp(file);
  for (const old of allButNewest(KEPT_ON_DISK, await readdir(folder))) await rm(join(folder, old));

  const { offSite } = shop();
  if (!offSite) return;
  await sendDatabase(offSite, [name]);
  recordBackup({ ...backup, offSite: true });
  await pruneBucket(offSite);
}

async function pruneBucket({ storage }: OffSite): Promise<void> {
  const dailies = (await filesIn(storage, "daily-")).map(({ name }) => name);
  const oldReplicas = (await replicasIn(storage)).slice(REPLICAS_KEPT);
  const old = [
    ...allButNewest(DAYS_IN_BUCKET, dailies),
    ...oldReplicas.flatMap(({ names }) => names),
  ];
  for (const name of old) await storage.remove(name);
}
