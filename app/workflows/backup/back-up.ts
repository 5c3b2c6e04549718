import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat, symlink } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { snapshot } from "~/db/files";
import { recordBackup, type Backup } from "~/domain/backups";
import { HOUR, now } from "~/lib/clock";
import { shop } from "../shop";
import { DATABASE, GATEWAY_BOOKS, MEDIA } from "../startup/data-folder";
import { pack } from "./archive";

const WORKBENCH_PREFIX = ".backup-";

/** A backup that was killed leaves its copy of the database behind. */
async function clearOldWorkbenches(dataDir: string): Promise<void> {
  for (const name of await readdir(dataDir)) {
    if (!name.startsWith(WORKBENCH_PREFIX)) continue;
    const { mtimeMs } = await stat(join(dataDir, name));
    if (Date.now() - mtimeMs > 12 * HOUR) await rm(join(dataDir, name), { recursive: true });
  }
}

/** Writes the database and the media on this disk to one archive, while the shop goes on selling. */
export async function backUp(archive: string): Promise<Backup> {
  const dataDir = resolve(shop().config.dataDir);
  await clearOldWorkbenches(dataDir);
  const workbench = await mkdtemp(join(dataDir, WORKBENCH_PREFIX));
  const draft = `${archive}.partial`;
  const at = now();

  try {
    const databases = [DATABASE, GATEWAY_BOOKS].filter((name) => existsSync(join(dataDir, name)));
    for (const name of databases) await snapshot(join(dataDir, name), join(workbench, name));

    // Listed after the snapshot: a file is stored before any row names it, and never changes.
    const media = await readdir(join(dataDir, MEDIA)).catch(() => []);
    await symlink(join(dataDir, MEDIA), join(workbench, MEDIA), "junction");

    await mkdir(dirname(archive), { recursive: true });
    await pack(workbench, [...databases, ...media.map((name) => `${MEDIA}/${name}`)], draft);
    await rename(draft, archive);
  } finally {
    await rm(workbench, { recursive: true, force: true });
    await rm(draft, { force: true });
  }

  const backup = { at, bytes: (await stat(archive)).size, offSite: false };
  recordBackup(backup);
  return backup;
}
