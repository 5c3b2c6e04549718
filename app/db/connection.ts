import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { now } from "../lib/clock";
import { fold } from "../lib/text";

const connect = (client: Database.Database) => drizzle({ client, casing: "snake_case" });

/** The one connection of this process. SQLite answers at once, so nothing needs a pool. */
export let db: ReturnType<typeof connect>;

export function openDatabase(file: string): void {
  const client = new Database(file, { timeout: 5000 });
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = FULL");
  client.function("fold", { deterministic: true }, (text) => fold(String(text)));
  client.function("shop_now", now);
  client.pragma("foreign_keys = ON");
  db = connect(client);
}

export function closeDatabase(): void {
  db.$client.close();
}

/** All of the work is stored or none of it: throw to undo. Inside another, it is a savepoint. */
export function transaction<Result>(work: () => Result): Result {
  return db.$client.transaction(work).immediate();
}

/** Builds a statement once per connection, for queries that run on every request. */
export function prepared<Statement>(build: () => Statement): () => Statement {
  let cached: { connection: typeof db; statement: Statement } | undefined;
  return () => {
    if (cached?.connection !== db) cached = { connection: db, statement: build() };
    return cached.statement;
  };
}
