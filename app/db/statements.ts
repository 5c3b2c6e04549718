// Drizzle takes longer to build a query than SQLite takes to run it. These are built once.
import { eq, getTableColumns, sql, type Query, type SQL } from "drizzle-orm";
import type {
  SQLiteColumn,
  SQLiteInsertValue,
  SQLiteTable,
  SQLiteUpdateSetSource,
} from "drizzle-orm/sqlite-core";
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

type Values = Record<string, unknown>;

const blanksFor = (names: string[]) =>
  Object.fromEntries(names.map((name) => [name, sql`${sql.placeholder(name)}`]));

function stored(column: SQLiteColumn, given: unknown): unknown {
  const value = given === undefined ? (column.defaultFn?.() ?? column.default ?? null) : given;
  return value === null ? null : column.mapToDriverValue(value);
}

/** Makes a function that inserts one row, with the schema's defaults, and answers with its rowid. */
export function inserter<Of extends SQLiteTable>(table: Of) {
  const columns: [string, SQLiteColumn][] = Object.entries(getTableColumns(table)).filter(
    ([, { generated }]) => !generated,
  );
  const blanks = blanksFor(columns.map(([name]) => name));
  const statement = prepared(() => {
    const insert = db.insert(table).values(blanks as SQLiteInsertValue<Of>);
    return db.$client.prepare(insert.toSQL().sql);
  });

  return (row: Of["$inferInsert"]): number => {
    const given: Values = row;
    const values = columns.map(([name, column]) => stored(column, given[name]));
    return Number(statement().run(values).lastInsertRowid);
  };
}

/** Makes a function that changes the rows that have a value in this column. `undefined` changes nothing. */
export function updater<Of extends SQLiteTable>(table: Of, key: SQLiteColumn) {
  const columns: Record<string, SQLiteColumn> = getTableColumns(table);
  // One for each set of columns, of which the code has a few dozen.
  const statements = prepared(() => new Map<string, { run: (values: Values) => unknown }>());

  function statementFor(names: string[]) {
    const statement =
      statements().get(String(names)) ??
      db
        .update(table)
        .set(blanksFor(names) as SQLiteUpdateSetSource<Of>)
        .where(eq(key, sql.placeholder("$key")))
        .prepare();
    statements().set(String(names), statement);
    return statement;
  }

  return (value: string | number, changes: Partial<Of["$inferInsert"]>): void => {
    const given: Values = changes;
    const changed = Object.entries(columns).filter(([name]) => given[name] !== undefined);
    if (changed.length === 0) return;
    const values = changed.map(([name, column]) => [name, stored(column, given[name])]);
    statementFor(changed.map(([name]) => name)).run({ ...Object.fromEntries(values), $key: value });
  };
}

/** Makes a function that deletes the rows that have a value in this column. */
export function deleterBy(table: SQLiteTable, column: SQLiteColumn) {
  const statement = prepared(() =>
    db
      .delete(table)
      .where(eq(column, sql.placeholder("value")))
      .prepare(),
  );
  return (value: string | number): void => void statement().run({ value });
}

/** For tens of thousands of ids, of each of which Drizzle would make an object. */
export function firstColumn<Value>(query: { toSQL(): Query }): Value[] {
  const { sql: text, params } = query.toSQL();
  return db.$client.prepare<unknown[], Value>(text).pluck().all(params);
}
