import { sql } from "drizzle-orm";
import { check, integer, type SQLiteColumn } from "drizzle-orm/sqlite-core";
import { now } from "../../lib/clock";

export const rowId = () => integer().primaryKey({ autoIncrement: true });

export const createdAt = () => integer().notNull().$defaultFn(now);

export const tally = () => integer().notNull().default(0);

export const flag = () => integer({ mode: "boolean" }).notNull().default(false);

/** SQLite's integer columns accept 1.5, so money and quantities check their own type. */
export function wholeNumbers(name: string, columns: SQLiteColumn[], minimum = 0) {
  const least = sql.raw(String(minimum));
  const rules = columns.map(
    (column) =>
      sql`(${column} IS NULL OR (typeof(${column}) = 'integer' AND ${column} >= ${least}))`,
  );
  return check(name, sql.join(rules, sql` AND `));
}
