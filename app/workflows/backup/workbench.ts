import { existsSync, mkdtempSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { tryLock } from "~/db/files";
import { BACKUPS } from "../startup/data-folder";

const WORKBENCH = /^\.(backup|restore)-/;
const LOCK = "workbench.lock";
/** Holds the path of a half-written file that lies outside the workbench. */
const DRAFT = "draft.txt";

/** Clearing a folder deletes its lock file, so this process keeps its own list too. */
const inUse = new Set<string>();

async function clear(workbench: string): Promise<void> {
  const draft = await readFile(join(workbench, DRAFT), "utf8").catch(() => "");
  if (draft) await rm(draft, { force: true }).catch(() => undefined);
  await rm(workbench, { recursive: true, force: true, maxRetries: 2 });
}

/** Lends a scratch folder, which is locked for as long as this process is working in it. */
export async function onWorkbench<Result>(
  dataDir: string,
  purpose: "backup" | "restore",
  work: (workbench: string) => Promise<Result>,
): Promise<Result> {
  await clearAbandoned(dataDir);
  // With no wait between the two, in which another backup could take it for abandoned.
  const workbench = mkdtempSync(join(resolve(dataDir), `.${purpose}-`));
  const unlock = tryLock(join(workbench, LOCK));
  inUse.add(basename(workbench));
  try {
    return await work(workbench);
  } finally {
    await clear(workbench).finally(unlock);
    inUse.delete(basename(workbench));
  }
}

/** A name to write a file under until it is whole. It is cleared away with the workbench. */
export async function draftOf(file: string, workbench: string): Promise<string> {
  const draft = `${resolve(file)}.partial`;
  await writeFile(join(workbench, DRAFT), draft);
  return draft;
}

/** A backup or restore that was killed leaves a copy of the database behind. */
async function clearAbandoned(dataDir: string): Promise<void> {
  for (const name of (await readdir(dataDir)).filter((one) => WORKBENCH.test(one))) {
    if (inUse.has(name) || !existsSync(join(dataDir, name))) continue;
    const unlock = tryLock(join(dataDir, name, LOCK));
    if (unlock) await clear(join(dataDir, name)).finally(unlock);
  }
}

/** For the server as it starts, when it cannot itself be writing any of these. */
export async function clearLeftovers(dataDir: string): Promise<void> {
  await clearAbandoned(dataDir);
  const names = await readdir(join(dataDir, BACKUPS)).catch(() => []);
  for (const name of names.filter((one) => /^(daily|before-upgrade)-.*\.partial$/.test(one))) {
    await rm(join(dataDir, BACKUPS, name), { force: true });
  }
}
