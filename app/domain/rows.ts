// Counting and paging the rows of one table.
import { count, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { db } from "~/db/connection";
import { paginate, type Page, type Paging } from "~/lib/paging";

/** `from` may be SQL that names the index to read. */
export function countRows(from: SQLiteTable | SQL, where?: SQL): number {
  return db.select({ total: count() }).from(from).where(where).get()?.total ?? 0;
}

export function pageOfRows<Table extends SQLiteTable>(
  table: Table,
  { where, order }: { where?: SQL; order: SQL | SQLiteColumn },
  paging: Paging,
): Page<Table["$inferSelect"]> {
  const rows = db.select().from(table).where(where).orderBy(order);
  return paginate(
    countRows(table, where),
    paging,
    (limit, offset) => rows.limit(limit).offset(offset).all() as Table["$inferSelect"][],
  );
}
