import Database from "better-sqlite3";
import { schemaAge } from "./migrate";

/** Copies a database as it is at this moment, a little at a time, while others go on writing. */
export async function snapshot(source: string, destination: string): Promise<void> {
  const reader = new Database(source, { fileMustExist: true });
  try {
    // An open read pins one version. Without it, every sale would make the copy start again.
    reader.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    await reader.backup(destination);
  } finally {
    reader.close();
  }
}

/** What SQLite finds wrong with a database's pages and links. */
export function damageIn(client: Database.Database): string[] {
  const findings = client.prepare<[], string>("PRAGMA integrity_check").pluck().all();
  const orphans = client.prepare<[], string>("PRAGMA foreign_key_check").pluck().all();
  return [
    ...findings.filter((finding) => finding !== "ok"),
    ...[...new Set(orphans)].map((table) => `rows of ${table} point at nothing`),
  ];
}

/** Looks into a shop's database that is not the open one. */
export function inspect(file: string) {
  const client = new Database(file, { fileMustExist: true });
  try {
    const mode = client.prepare<[], string>("SELECT value FROM installation WHERE name = 'mode'");
    return { damage: damageIn(client), age: schemaAge(client), mode: mode.pluck().get() };
  } finally {
    client.close();
  }
}

/**
 * Takes a lock that the operating system gives back however the process ends. Answers with a
 * function that releases it, or with nothing when someone else has it.
 */
export function tryLock(file: string): (() => void) | undefined {
  const client = new Database(file, { timeout: 0 });
  try {
    client.exec("BEGIN EXCLUSIVE");
    return () => client.close();
  } catch (error) {
    client.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
