// Uses a database, in a process of its own: a damaged or badly built SQLite crashes Node.
import Database from "better-sqlite3";

const db = new Database(":memory:");

// Compiled against Node 24.19, it opens well and then aborts once a statement is garbage collected.
// The arrays are there to bring a collection about.
for (let round = 0; round < 20; round++) {
  db.prepare("select 1").get();
  Array.from({ length: 2000 }, () => []);
}
