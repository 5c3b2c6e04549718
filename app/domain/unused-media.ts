import { eq, lt, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { media } from "~/db/schema";
import { now } from "~/lib/clock";
import { isAmong } from "./text-search";

/** Every column that can name a picture or a video, by its key or in an address that was typed. */
const NAMING_COLUMNS = {
  products: ["pictures", "description", "ingredients", "directions"],
  order_lines: ["picture"],
  pages: ["body"],
  settings: ["value"],
};

const KEY = /[0-9a-f]{24}/g;
const ROWS_AT_ONCE = 500;

/** The keys that anything names, a slice of rows at a time so that customers need not wait. */
export function* namedKeys(): Generator<string[]> {
  for (const [table, columns] of Object.entries(NAMING_COLUMNS)) {
    const slice = (after: number) =>
      db.values<[number, string]>(sql`
        SELECT rowid, concat_ws(' ', ${sql.raw(columns.join(", "))}) FROM ${sql.identifier(table)}
        WHERE rowid > ${after} ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`);

    for (let rows = slice(0); rows.length > 0; rows = slice(rows.at(-1)?.[0] ?? Infinity)) {
      yield rows.flatMap(([, text]) => text.match(KEY) ?? []);
    }
  }
}

/** Starts the clock on what is not among `named`, and stops it on what is. */
export function markUnusedMedia(named: Set<string>): void {
  // A video's key ends in its type.
  const isNamed = isAmong(sql`substr(key, 1, 24)`, [...named]);
  transaction(() => {
    db.run(sql`UPDATE media SET unused_since = NULL WHERE unused_since IS NOT NULL AND ${isNamed}`);
    db.run(
      sql`UPDATE media SET unused_since = ${now()} WHERE unused_since IS NULL AND NOT ${isNamed}`,
    );
  });
}

export function mediaUnusedSince(time: number) {
  return db.select().from(media).where(lt(media.unusedSince, time)).get();
}

export function forgetMedia(key: string): void {
  db.delete(media).where(eq(media.key, key)).run();
}
