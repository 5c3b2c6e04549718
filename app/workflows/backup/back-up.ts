import { existsSync } from "node:fs";
import { mkdir, readdir, rename, stat, symlink, truncate } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { findDamage } from "~/db/damage";
import { snapshot } from "~/db/off-thread";
import { recordBackup, type Backup } from "~/domain/backups";
import { now } from "~/lib/clock";
import { MEGABYTE } from "~/lib/uploads";
import { requireRoomForCopy } from "../health/disk";
import { setTrouble } from "../health/troubles";
import { shop } from "../shop";
import { DATABASE, GATEWAY_BOOKS, MEDIA } from "../startup/data-folder";
import { pack } from "./archive";
import { draftOf, onWorkbench } from "./workbench";

const FREED_AT_ONCE = 8 * MEGABYTE;

/** A disk that is told to free hundreds of megabytes at once keeps the shop's commits waiting. */
async function emptyInSteps(file: string): Promise<void> {
  const { size } = await stat(file);
  for (let left = size - FREED_AT_ONCE; left > 0; left -= FREED_AT_ONCE) await truncate(file, left);
}

/**
 * Copies the databases while the shop goes on selling, and lends the copy to `work`. It must first
 * pass the check that a restore will make, or it would push out backups that do.
 */
export function withCheckedCopy<Result>(
  work: (workbench: string, databases: string[]) => Promise<Result>,
): Promise<Result> {
  const { dataDir } = shop().config;
  return onWorkbench(dataDir, "backup", async (workbench) => {
    requireRoomForCopy(dataDir);
    const databases = [DATABASE, GATEWAY_BOOKS].filter((name) => existsSync(join(dataDir, name)));
    for (const name of databases) await snapshot(join(dataDir, name), join(workbench, name));

    const [damage] = await findDamage(join(workbench, DATABASE), "full");
    setTrouble("database-damaged", damage);
    if (damage) throw new Error("The database is damaged, so its copy was not kept");
    return work(workbench, databases).finally(() => emptyInSteps(join(workbench, DATABASE)));
  });
}

/** Writes the database and the media on this disk to one archive. */
export async function backUp(archive: string): Promise<Backup> {
  const mediaFolder = resolve(shop().config.dataDir, MEDIA);
  const at = now();

  await withCheckedCopy(async (workbench, databases) => {
    // Listed after the copy: a file is stored before any row names it, and never changes.
    const media = await readdir(mediaFolder).catch(() => []);
    await symlink(mediaFolder, join(workbench, MEDIA), "junction");

    await mkdir(dirname(archive), { recursive: true });
    const draft = await draftOf(archive, workbench);
    await pack(workbench, [...databases, ...media.map((name) => `${MEDIA}/${name}`)], draft);
    await rename(draft, archive);
  });

  const backup = { at, bytes: (await stat(archive)).size, offSite: false };
  recordBackup(backup);
  return backup;
}
