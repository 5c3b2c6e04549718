import { getTableColumns, sql, type SQL, type Table } from "drizzle-orm";

/** Values for a prepared insert or update: each of these columns, filled in under its own name. */
export function placeholders<Of extends Table, Name extends keyof Of["_"]["columns"] & string>(
  table: Of,
  names: readonly Name[],
): Record<Name, SQL> {
  const columns = getTableColumns(table);
  const entries = names.map((name) => [
    name,
    sql`${sql.param(sql.placeholder(name), columns[name])}`,
  ]);
  return Object.fromEntries(entries);
}
