// Drizzle takes longer to build a query than SQLite takes to run it. These are built once.
import { eq, getTableColumns, sql, type Query, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteInsertValue, SQLiteTable } from "drizzle-orm/sqlite-core";
import { db, prepared } from "./connection";

/** Makes a function that answers with the rows that have a value in this column, oldest first. */
export function rowsBy<Of extends SQLiteTable>(
  table: Of,
  column: SQLiteColumn,
  order: SQL | SQLiteColumn = sql`rowid`,
) {
  const statement = prepared(() =>
    db
      .select()
      .from(table)
      .where(eq(column, sql.placeholder("value")))
      .orderBy(order)
      .prepare(),
  );
  return (value: string | number) => statement().all({ value }) as Of["$inferSelect"][];
}

function stored(column: SQLiteColumn, given: unknown): unknown {
  const value = given === undefined ? (column.defaultFn?.() ?? column.default ?? null) : given;
  return value === null ? null : column.mapToDriverValue(value);
}

/** Makes a function that inserts one row, with the schema's defaults, and answers with its rowid. */
export function inserter<Of extends SQLiteTable>(table: Of) {
  const columns: [string, SQLiteColumn][] = Object.entries(getTableColumns(table)).filter(
    ([, { generated }]) => !generated,
  );
  const blanks = Object.fromEntries(columns.map(([name]) => [name, sql`${sql.placeholder(name)}`]));
  const statement = prepared(() => {
    const insert = db.insert(table).values(blanks as SQLiteInsertValue<Of>);
    return db.$client.prepare(insert.toSQL().sql);
  });

  return (row: Of["$inferInsert"]): number => {
    const given: Record<string, unknown> = row;
    const values = columns.map(([name, column]) => stored(column, given[name]));
    return Number(statement().run(values).lastInsertRowid);
  };
}

/** For tens of thousands of ids, of each of which Drizzle would make an object. */
export function firstColumn<Value>(query: { toSQL(): Query }): Value[] {
  const { sql: text, params } = query.toSQL();
  return db.$client.prepare<unknown[], Value>(text).pluck().all(params);
}
