import { existsSync, mkdirSync, renameSync } from "node:fs";
import { copyFile, mkdtemp, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { inspect } from "~/db/files";
import { SetupError, type Config } from "~/lib/config";
import {
  DATABASE,
  GATEWAY_BOOKS,
  lockDataFolder,
  MEDIA,
  requireMode,
  timeStamp,
} from "../startup/data-folder";
import { unpack } from "./archive";

const SQLITE_HEADER = "SQLite format 3";

/** A log left beside a restored database would be replayed into it. */
const withLogs = (database: string) => [database, `${database}-wal`, `${database}-shm`];

/**
 * Puts a backup in place, once it has been checked whole. Answers with the folder that keeps what
 * was replaced, if anything was.
 */
export async function restore(file: string, config: Config): Promise<string | undefined> {
  const { dataDir } = config;
  const unlock = lockDataFolder(dataDir);
  const workbench = await mkdtemp(join(dataDir, ".restore-"));
  try {
    const { replaces, mode } = await unpackAndCheck(file, workbench).catch((error: Error) => {
      throw new SetupError(`${file} cannot be restored: ${error.message}. Nothing was changed.`);
    });
    requireMode(file, mode, config);

    const keep = join(dataDir, `replaced-${timeStamp()}-${workbench.slice(-6)}`);
    move(replaces, dataDir, keep);
    move(replaces, workbench, dataDir);
    return existsSync(keep) ? keep : undefined;
  } finally {
    await rm(workbench, { recursive: true, force: true });
    unlock();
  }
}

async function isBareDatabase(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle
    .read(Buffer.alloc(SQLITE_HEADER.length))
    .finally(() => handle.close());
  return buffer.toString() === SQLITE_HEADER;
}

async function unpackAndCheck(file: string, workbench: string) {
  // The copy made before an upgrade is a database alone, and leaves the media where they are.
  const isBare = await isBareDatabase(file);
  await (isBare ? copyFile(file, join(workbench, DATABASE)) : unpack(file, workbench));

  const { damage, age, mode } = inspect(join(workbench, DATABASE));
  if (damage.length > 0) throw new Error(`its database is damaged (${damage[0]})`);
  if (age === "newer") throw new Error("it was made by a newer Shea");

  const others = isBare ? [] : [MEDIA, ...withLogs(GATEWAY_BOOKS)];
  return { mode, replaces: [...others, ...withLogs(DATABASE)] };
}

function move(names: string[], from: string, to: string): void {
  for (const name of names.filter((name) => existsSync(join(from, name)))) {
    mkdirSync(to, { recursive: true });
    renameSync(join(from, name), join(to, name));
  }
}
