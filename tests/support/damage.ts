import { closeSync, openSync, writeSync } from "node:fs";
import Database from "better-sqlite3";

/** Overwrites the page that a table begins on. The database must not be open in this process. */
export function damageTable(file, table) {
  const client = new Database(file);
  client.pragma("wal_checkpoint(TRUNCATE)");
  const size = client.pragma("page_size", { simple: true });
  const page = client
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?")
    .pluck()
    .get(table);
  client.close();

  const handle = openSync(file, "r+");
  writeSync(handle, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(handle);
}
