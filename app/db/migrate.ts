import { fileURLToPath } from "node:url";
import type Database from "better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { db } from "./connection";

// The same relative path holds from this file and from the built server.
const migrationsFolder = fileURLToPath(new URL("../../drizzle", import.meta.url));

/** How a database's schema compares with the one that this code expects. */
export function schemaAge(client: Database.Database): "empty" | "older" | "current" | "newer" {
  const hasHistory = client
    .prepare("SELECT 1 FROM sqlite_schema WHERE name = '__drizzle_migrations'")
    .get();
  const applied =
    hasHistory && client.prepare("SELECT max(created_at) FROM __drizzle_migrations").pluck().get();
  if (!applied) return "empty";

  const latest = readMigrationFiles({ migrationsFolder }).at(-1)?.folderMillis ?? 0;
  if (Number(applied) === latest) return "current";
  return Number(applied) < latest ? "older" : "newer";
}

export function migrateDatabase(): void {
  // A migration that rebuilds a table would otherwise cascade into deleting its children.
  db.$client.pragma("foreign_keys = OFF");
  migrate(db, { migrationsFolder });
  db.$client.pragma("foreign_keys = ON");

  if (db.$client.prepare("PRAGMA foreign_key_check").get()) {
    throw new Error("A migration left rows that point at nothing");
  }
}
