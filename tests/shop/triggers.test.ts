import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { migrateDatabase, schemaAge } from "~/db/migrate";
import { wrongTriggers } from "~/db/triggers";
import { recalculateAll } from "~/domain/orders/standing/recalculate";
import { findOrder } from "~/domain/orders/view";
import { onHand } from "~/domain/stock/ledger";
import { examineShop } from "~/workflows/doctor";
import { aProduct } from "../support/factories";
import { withShop } from "../support/shop";
import { orderByChat } from "../support/ways-to-pay";

withShop();

const rows = (query) => db.$client.prepare(query).all();
const triggers = () => rows("SELECT name FROM sqlite_schema WHERE type = 'trigger' ORDER BY name");
const aMigration = (sql) => ({ sql, hash: "sample", folderMillis: 9e12, bps: true });

/** The steps that drizzle-kit writes for a change that SQLite cannot make in place. */
function rebuild(table) {
  const [made, ...indexes] = rows(`SELECT sql FROM sqlite_schema
    WHERE tbl_name = '${table}' AND type <> 'trigger' AND sql NOT NULL ORDER BY type DESC`);
  const columns = rows(`PRAGMA table_info(${table})`).map(({ name }) => `"${name}"`);
  return [
    made.sql.replaceAll(new RegExp(`["\`]${table}["\`]`, "g"), '"rebuilt"'),
    `INSERT INTO rebuilt (${columns}) SELECT ${columns} FROM ${table}`,
    `DROP TABLE ${table}`,
    `ALTER TABLE rebuilt RENAME TO ${table}`,
    ...indexes.map(({ sql }) => sql),
  ];
}

test("a migration that rebuilds orders, products and the ledger leaves every trigger working", () => {
  const product = aProduct({ stock: 10 });
  const orderId = orderByChat(product);
  const before = triggers();

  migrateDatabase(recalculateAll, [
    aMigration(["orders", "products", "stock_movements"].flatMap(rebuild)),
  ]);

  expect(triggers()).toEqual(before);
  expect(wrongTriggers(db.$client)).toEqual([]);
  expect(findOrder(orderId).lines).toHaveLength(1);
  orderByChat(product);
  expect(onHand(product.stockItemId)).toBe(8);
  expect(() => db.$client.exec("DELETE FROM stock_movements")).toThrow("cannot be deleted");
});

test("a migration that stops half way leaves the triggers and the tables as they were", () => {
  const migration = aMigration([...rebuild("stock_movements"), "DROP TABLE zones", "NONSENSE"]);

  expect(() => migrateDatabase(recalculateAll, [migration])).toThrow("syntax error");

  expect(wrongTriggers(db.$client)).toEqual([]);
  expect(rows("SELECT * FROM zones")).toHaveLength(1);
  expect(schemaAge(db.$client)).toBe("current");
});

test("the doctor names a trigger that has gone", async () => {
  db.$client.exec("DROP TRIGGER stock_movements_count");

  const findings = new Map();
  for await (const [subject, finding] of examineShop()) findings.set(subject, finding);

  expect(findings.get("Database")).toEqual({
    status: "failed",
    detail: expect.stringContaining("stock_movements_count"),
  });
});
