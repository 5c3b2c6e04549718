import { existsSync, mkdirSync, renameSync } from "node:fs";
import { copyFile, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { findDamage } from "~/db/damage";
import { inspect, markAsRestored } from "~/db/files";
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
import { openOffSite } from "./bucket";
import { fetchFiles } from "./files";
import { onWorkbench } from "./workbench";

const SQLITE_HEADER = "SQLite format 3";

/** A log left beside a restored database would be replayed into it. */
const withLogs = (database: string) => [database, `${database}-wal`, `${database}-shm`];

/** A backup, and how to lay it out in a folder. */
export interface Source {
  name: string;
  /** Answers with where its media are. "kept" is a bare database, which has none. */
  unpackInto(folder: string): Promise<"inside" | "in-bucket" | "kept">;
}

export interface Restored {
  /** The folder that keeps what was replaced, if anything was. */
  replacedIn?: string;
  /** The backup's media are in a bucket that the settings do not name. */
  lacksMedia: boolean;
}

export class DamagedBackup extends SetupError {}

async function unpackAndCheck({ name, unpackInto }: Source, workbench: string, config: Config) {
  const refusal = (why: string) => `${name} cannot be restored: ${why}. Nothing was changed.`;
  const refuse = (error: Error): never => {
    throw new SetupError(refusal(error.message));
  };
  const database = join(workbench, DATABASE);

  const media = await unpackInto(workbench).catch(refuse);
  const [damage] = await findDamage(database, "full").catch(refuse);
  if (damage) throw new DamagedBackup(refusal(`its database is damaged (${damage})`));

  const { age, mode } = inspect(database);
  if (age === "empty") throw new SetupError(refusal("it is not a shop's database"));
  if (age === "newer") throw new SetupError(refusal("it was made by a newer Shea"));
  requireMode(name, mode, config);

  const offSite = openOffSite(config);
  if (media === "in-bucket" && offSite) await fetchFiles(offSite, config.dataDir).catch(refuse);
  return media;
}

/** Puts a backup in place, once it has been checked whole. */
export async function restoreFrom(source: Source, config: Config): Promise<Restored> {
  const { dataDir } = config;
  const unlock = lockDataFolder(dataDir);
  return onWorkbench(dataDir, "restore", async (workbench) => {
    const media = await unpackAndCheck(source, workbench, config);
    markAsRestored(join(workbench, DATABASE));

    const hasBooks = media === "inside" || existsSync(join(workbench, GATEWAY_BOOKS));
    const replaces = [...(hasBooks ? withLogs(GATEWAY_BOOKS) : []), ...withLogs(DATABASE)];
    const keep = join(dataDir, `replaced-${timeStamp()}-${workbench.slice(-6)}`);
    // Added to the media that are there, which an undoing of this restore would need.
    const mediaFiles = await readdir(join(workbench, MEDIA)).catch(() => []);
    move(mediaFiles, join(workbench, MEDIA), join(dataDir, MEDIA));
    move(replaces, dataDir, keep);
    move(replaces, workbench, dataDir);
    return {
      replacedIn: existsSync(keep) ? keep : undefined,
      lacksMedia: media === "in-bucket" && !config.backupBucket,
    };
  }).finally(unlock);
}

async function isBareDatabase(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle
    .read(Buffer.alloc(SQLITE_HEADER.length))
    .finally(() => handle.close());
  return buffer.toString() === SQLITE_HEADER;
}

export async function unpackFile(file: string, folder: string): ReturnType<Source["unpackInto"]> {
  if (await isBareDatabase(file)) {
    await copyFile(file, join(folder, DATABASE));
    // After a kill, the latest orders are in the log beside it.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, join(folder, `${DATABASE}-wal`));
    return "kept";
  }
  const { mediaApart } = await unpack(file, folder);
  return mediaApart ? "in-bucket" : "inside";
}

export function restore(file: string, config: Config): Promise<Restored> {
  return restoreFrom({ name: file, unpackInto: (folder) => unpackFile(file, folder) }, config);
}

function move(names: string[], from: string, to: string): void {
  for (const name of names.filter((name) => existsSync(join(from, name)))) {
    mkdirSync(to, { recursive: true });
    renameSync(join(from, name), join(to, name));
  }
}
