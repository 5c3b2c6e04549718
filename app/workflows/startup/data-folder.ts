import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, db, openDatabase } from "~/db/connection";
import { tryLock } from "~/db/files";
import { migrateDatabase, schemaAge } from "~/db/migrate";
import { holdCheckpoints } from "~/db/wal";
import { indexCatalogue } from "~/domain/catalogue/listing/index-product";
import { fileOldOrders } from "~/domain/customers/filing";
import { rememberFact } from "~/domain/installation";
import { recalculateAll } from "~/domain/orders/standing/recalculate";
import { now } from "~/lib/clock";
import { SetupError, type Config } from "~/lib/config";

/** What DATA_DIR holds. */
export const DATABASE = "shop.sqlite";
export const GATEWAY_BOOKS = "practice-gateway.sqlite";
export const MEDIA = "media";
export const BACKUPS = "backups";
export const LITESTREAM = "litestream";
export const SECRETS_KEY = "secrets.key";

/** The time for a file's name, which then sorts by age: "2027-01-05T140500Z". */
export const timeStamp = () => new Date(now()).toISOString().replace(/:|\.\d+/g, "");

function inFolder<Result>(dataDir: string, work: () => Result): Result {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return work();
  } catch (error) {
    throw new SetupError(`DATA_DIR (${dataDir}) cannot be used: ${String(error)}`);
  }
}

/** One server, or one restore, has the folder at a time. Answers with the way to give it back. */
export function lockDataFolder(dataDir: string): () => void {
  const unlock = inFolder(dataDir, () => tryLock(join(dataDir, "server.lock")));
  if (!unlock) throw new SetupError(`A shop is running on DATA_DIR (${dataDir}). Stop it first.`);
  return unlock;
}

export function requireMode(what: string, stored: string | undefined, { mode }: Config): void {
  if (stored === mode) return;
  const remedy = mode === "live" ? "unset SHOP_URL" : "set SHOP_URL";
  throw new SetupError(
    `${what} holds a ${stored} shop, and the settings ask for a ${mode} one: ${remedy}`,
  );
}

export function openData(config: Config): void {
  const { dataDir } = config;
  inFolder(dataDir, () => openDatabase(join(dataDir, DATABASE)));
  // A running shop has this folder while Litestream follows its log. See backup/replication.ts.
  if (existsSync(join(dataDir, LITESTREAM))) holdCheckpoints();
  try {
    bringUpToDate(dataDir);
    requireMode(`DATA_DIR (${dataDir})`, rememberFact("mode", config.mode), config);
  } catch (error) {
    closeDatabase();
    throw error;
  }
}

function bringUpToDate(dataDir: string): void {
  const age = schemaAge(db.$client);
  if (age === "current") return;
  if (age === "newer") {
    throw new SetupError(
      `DATA_DIR (${dataDir}) was written by a newer Shea. Upgrade, or restore a backup.`,
    );
  }

  if (age === "older") {
    mkdirSync(join(dataDir, BACKUPS), { recursive: true });
    const copy = join(dataDir, BACKUPS, `before-upgrade-${timeStamp()}.sqlite`);
    inFolder(dataDir, () => db.$client.prepare("VACUUM INTO ?").run(`${copy}.partial`));
    renameSync(`${copy}.partial`, copy);
  }
  migrateDatabase(() => {
    recalculateAll();
    fileOldOrders();
    indexCatalogue();
  });
}
