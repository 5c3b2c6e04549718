import Database from "better-sqlite3";

/** A list too large for memory. SQLite keeps it in a file that goes however the process ends. */
export function diskList<Item>() {
  const client = new Database("");
  client.exec("PRAGMA cache_size = -2000; CREATE TABLE items (json TEXT); BEGIN");
  const insert = client.prepare("INSERT INTO items VALUES (?)");
  const select = client.prepare<[number], string>("SELECT json FROM items WHERE rowid = ?").pluck();

  return {
    /** Answers with the place to `get` it from. */
    add: (item: Item) => Number(insert.run(JSON.stringify(item)).lastInsertRowid),
    get: (place: number): Item => JSON.parse(select.get(place) ?? ""),
    close: () => void client.close(),
  };
}
