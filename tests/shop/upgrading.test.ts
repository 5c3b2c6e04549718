import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { expect, test } from "vitest";
import { inspect } from "~/db/files";
import { findLogin } from "~/domain/accounts/users";
import { parseConfig } from "~/lib/config";
import { restore } from "~/workflows/backup/restore";
import { closeShop, openShop } from "~/workflows/startup/open";
import { scratchFolder } from "../support/scratch";

const configFor = (dataDir) =>
  parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" });

/** A shop with one user, as the first two migrations alone would have left it. */
function anOldShop() {
  const migrationsFolder = scratchFolder();
  cpSync("drizzle", migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));

  const dataDir = scratchFolder();
  const client = new Database(join(dataDir, "shop.sqlite"));
  migrate(drizzle(client), { migrationsFolder });
  client.exec(`
    INSERT INTO installation VALUES ('mode', 'live');
    INSERT INTO users (name, email, password_hash, created_at) VALUES ('Old', 'old@example.com', '', 0)
  `);
  client.close();
  return dataDir;
}

test("an older database is copied, then migrated, and the copy can be restored", async () => {
  const dataDir = anOldShop();
  openShop(configFor(dataDir));
  expect(findLogin("old@example.com").user.name).toBe("Old");
  closeShop();
  expect(inspect(join(dataDir, "shop.sqlite")).age).toBe("current");

  const [copy, ...others] = readdirSync(join(dataDir, "backups"));
  expect(others).toEqual([]);
  await restore(join(dataDir, "backups", copy), configFor(dataDir));
  expect(inspect(join(dataDir, "shop.sqlite"))).toEqual({ age: "older", damage: [], mode: "live" });
});

test("a database from a newer release is refused", () => {
  const dataDir = anOldShop();
  const client = new Database(join(dataDir, "shop.sqlite"));
  client.exec("INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('later', 9e12)");
  client.close();

  expect(() => openShop(configFor(dataDir))).toThrow("written by a newer Shea");
});
