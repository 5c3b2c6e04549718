import { rmSync, writeFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { closeDatabase, db, openDatabase } from "~/db/connection";
import { migrateDatabase } from "~/db/migrate";
import { recalculateAll } from "~/domain/orders/standing/recalculate";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { tempFolder } from "./folders";
import { startGateway } from "./gateway";

let migrated;

/** Migrating takes longer than most tests, so each worker does it once and then copies the result. */
function migratedDatabase() {
  if (migrated) return migrated;
  openDatabase(":memory:");
  migrateDatabase(recalculateAll);
  migrated = db.$client.serialize();
  closeDatabase();
  return migrated;
}

/** A data folder whose database has every table, and no shop yet. */
export function emptyDataFolder() {
  const folder = tempFolder();
  writeFileSync(`${folder}/shop.sqlite`, migratedDatabase());
  return folder;
}

/** Gives every test in the file an empty live shop, in this process, with a gateway of its own. */
export function withShop(env = () => ({})) {
  const context = { gateway: undefined, dataDir: "" };

  beforeEach(async () => {
    context.dataDir = emptyDataFolder();
    context.gateway = await startGateway();
    const settings = {
      SHOP_URL: "http://127.0.0.1:3000",
      DATA_DIR: context.dataDir,
      LOG_LEVEL: "silent",
    };
    openShop(parseConfig({ ...settings, ...context.gateway.env, ...env() }));
  });

  afterEach(() => {
    vi.useRealTimers();
    closeShop();
    context.gateway.stop();
    rmSync(context.dataDir, { recursive: true });
  });

  return context;
}

/** Moves the date on and stops it there. Timers keep running. */
export function letTimePass(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
}
