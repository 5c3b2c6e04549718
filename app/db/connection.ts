import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { withoutInvisibleMarks } from "~/lib/invisible-marks";
import { now } from "../lib/clock";
import { isDiskError } from "../lib/error-codes";
import { fold } from "../lib/text";

const connect = (client: Database.Database) => drizzle({ client, casing: "snake_case" });

/** The one connection of this process. SQLite answers at once, so nothing needs a pool. */
export let db: ReturnType<typeof connect>;

let atomically: Database.Transaction<(work: () => unknown) => unknown>;

function openFile(file: string, locking: "NORMAL" | "EXCLUSIVE"): Database.Database {
  const client = new Database(file, { timeout: 5000 });
  try {
    client.pragma(`locking_mode = ${locking}`);
    client.pragma("journal_mode = WAL");
    return client;
  } catch (error) {
    client.close();
    // Sharing a database takes a little disk space even to read it, and keeping it to itself none.
    if (locking === "NORMAL" && isDiskError(error)) return openFile(file, "EXCLUSIVE");
    throw error;
  }
}

export function openDatabase(file: string): void {
  const client = openFile(file, "NORMAL");
  client.pragma("synchronous = FULL");
  // A savepoint would otherwise copy the pages that it changes to a file.
  client.pragma("temp_store = MEMORY");
  client.function("fold", { deterministic: true }, (text) => fold(String(text)));
  client.function("visible", { deterministic: true }, (text) =>
    withoutInvisibleMarks(String(text)),
  );
  client.function("shop_now", now);
  client.pragma("foreign_keys = ON");
  db = connect(client);
  atomically = client.transaction((work) => work());
}

/** Lets commands and backups in again, after a start on a full disk had to shut them out. */
export function shareDatabaseAgain(): void {
  if (db.$client.pragma("locking_mode", { simple: true }) === "normal") return;
  closeDatabase();
  openDatabase(db.$client.name);
}

export function closeDatabase(): void {
  db.$client.close();
}

/** All of the work is stored or none of it: throw to undo. Inside another, it is a savepoint. */
export function transaction<Result>(work: () => Result): Result {
  return atomically.immediate(work) as Result;
}

/** Builds a statement once per connection, for queries that run on every request. */
export function prepared<Statement>(build: () => Statement): () => Statement {
  let cached: { connection: typeof db; statement: Statement } | undefined;
  return () => {
    if (cached?.connection !== db) cached = { connection: db, statement: build() };
    return cached.statement;
  };
}

/** Reads that must agree with each other, while another process may be writing. */
export function readConsistently<Result>(work: () => Result): Result {
  return atomically.deferred(work) as Result;
}

class Rehearsed extends Error {}

/** Does the work, answers with its result, and stores none of it. */
export function rehearse<Result>(work: () => Result): Result {
  let result: Result | undefined;
  try {
    transaction(() => {
      result = work();
      throw new Rehearsed();
    });
  } catch (error) {
    if (!(error instanceof Rehearsed)) throw error;
  }
  return result as Result;
}
