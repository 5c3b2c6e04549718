import Database from "better-sqlite3";
import { schemaAge } from "./migrate";

function withFile<Result>(file: string, work: (client: Database.Database) => Result): Result {
  const client = new Database(file, { fileMustExist: true });
  try {
    return work(client);
  } finally {
    client.close();
  }
}

/** Looks into a shop's database that is not the open one. */
export function inspect(file: string) {
  return withFile(file, (client) => {
    const age = schemaAge(client);
    if (age === "empty") return { age, mode: undefined };
    const mode = client.prepare<[], string>("SELECT value FROM installation WHERE name = 'mode'");
    return { age, mode: mode.pluck().get() };
  });
}

/** In a table that every release has had, since the database may have yet to be migrated. */
export function markAsRestored(file: string): void {
  withFile(file, (client) => client.exec("REPLACE INTO installation VALUES ('restored', 'yes')"));
}

/**
 * Takes a lock that the operating system gives back however the process ends. Answers with a
 * function that releases it, or with nothing when someone else has it.
 */
export function tryLock(file: string): (() => void) | undefined {
  const client = new Database(file, { timeout: 0 });
  try {
    // A journal on disk would make the lock fail when the disk is full.
    client.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => client.close();
  } catch (error) {
    client.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
