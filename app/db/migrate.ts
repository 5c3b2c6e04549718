import { fileURLToPath } from "node:url";
import type Database from "better-sqlite3";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import { db, transaction } from "./connection";
import { dropTriggers, remakeTriggers } from "./triggers";

// The same relative path holds from this file and from the built server.
const migrationsFolder = fileURLToPath(new URL("../../drizzle", import.meta.url));

const HISTORY = "__drizzle_migrations";

/** When the last migration that this database has had was written. */
function lastApplied(client: Database.Database): number {
  const hasHistory = client.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").get(HISTORY);
  if (!hasHistory) return 0;
  return Number(client.prepare(`SELECT max(created_at) FROM ${HISTORY}`).pluck().get());
}

/** How a database's schema compares with the one that this code expects. */
export function schemaAge(client: Database.Database): "empty" | "older" | "current" | "newer" {
  const applied = lastApplied(client);
  if (!applied) return "empty";

  const latest = readMigrationFiles({ migrationsFolder }).at(-1)?.folderMillis ?? 0;
  if (applied === latest) return "current";
  return applied < latest ? "older" : "newer";
}

/**
 * Drizzle's own migrator commits by itself. Here the migrations, the triggers and the figures that
 * today's code works out share one transaction, so a kill leaves the database as it was or whole.
 */
export function migrateDatabase(
  recalculate: () => void,
  migrations = readMigrationFiles({ migrationsFolder }),
): void {
  const client = db.$client;
  // A migration that rebuilds a table would otherwise cascade into deleting its children.
  client.pragma("foreign_keys = OFF");
  try {
    transaction(() => {
      const applied = lastApplied(client);
      for (const migration of migrations) {
        if (migration.folderMillis > applied) apply(client, migration);
      }
      remakeTriggers(client);
      recalculate();
      if (client.prepare("PRAGMA foreign_key_check").get()) {
        throw new Error("A migration left rows that point at nothing");
      }
    });
  } finally {
    client.pragma("foreign_keys = ON");
  }
}

function apply(client: Database.Database, { sql, hash, folderMillis }: MigrationMeta): void {
  client.exec(
    `CREATE TABLE IF NOT EXISTS ${HISTORY} (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)`,
  );
  dropTriggers(client);
  for (const statement of sql) client.exec(statement);
  client.prepare(`INSERT INTO ${HISTORY} (hash, created_at) VALUES (?, ?)`).run(hash, folderMillis);
}
