// The one source of every trigger and view. Drizzle's schema cannot express them, and a migration
// that rebuilds a table would silently drop them, so they are made again after each migration.

import type Database from "better-sqlite3";
import { getTableColumns } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { products } from "./schema";

const refuse = (message: string) => `BEGIN SELECT RAISE(ABORT, '${message}'); END`;

const exceedsPayment = `WHEN (
  SELECT sum(amount) FROM refunds WHERE payment_id = NEW.payment_id AND status <> 'failed'
) > (SELECT received FROM payments WHERE id = NEW.payment_id)
${refuse("Refunds cannot exceed their payment")}`;

const GUARDS = {
  stock_movements_never_change: `BEFORE UPDATE ON stock_movements
    ${refuse("Stock movements cannot be changed")}`,
  stock_movements_never_go: `BEFORE DELETE ON stock_movements
    ${refuse("Stock movements cannot be deleted")}`,
  audit_entries_stay: `BEFORE UPDATE ON audit_entries ${refuse("The audit log cannot be changed")}`,
  audit_entries_remain: `BEFORE DELETE ON audit_entries
    ${refuse("The audit log cannot be changed")}`,
  store_credit_never_changes: `BEFORE UPDATE OF change ON store_credit
    ${refuse("Store credit cannot be changed")}`,
  store_credit_never_goes: `BEFORE DELETE ON store_credit
    ${refuse("Store credit cannot be deleted")}`,
  refunds_within_payment: `AFTER INSERT ON refunds ${exceedsPayment}`,
  refunds_stay_within_payment: `AFTER UPDATE OF amount, status ON refunds ${exceedsPayment}`,
};

/** These keep each count equal to its ledger, where a check then stops it going below zero. */
const STOCK_COUNTS = {
  stock_movements_count: `AFTER INSERT ON stock_movements BEGIN
    UPDATE stock_items SET on_hand = on_hand + NEW.change WHERE id = NEW.stock_item_id;
  END`,
  stock_movements_batch_count: `AFTER INSERT ON stock_movements WHEN NEW.batch_id IS NOT NULL BEGIN
    INSERT OR IGNORE INTO batch_counts (stock_item_id, batch_id)
    VALUES (NEW.stock_item_id, NEW.batch_id);
    UPDATE batch_counts SET on_hand = on_hand + NEW.change
    WHERE stock_item_id = NEW.stock_item_id AND batch_id = NEW.batch_id;
  END`,
};

const LAST_ORDER = `last_order_at = (
      SELECT max(latest) FROM (
        SELECT max(placed_at) AS latest FROM orders
        WHERE customer_id = customers.id AND status <> 'cancelled'
        UNION ALL
        SELECT max(placed_at) FROM past_orders WHERE customer_id = customers.id AND NOT is_cancelled
      )
    )`;

const tallyOrder = (row: "OLD" | "NEW", sign: "+" | "-") => `UPDATE customers SET
    order_count = order_count ${sign} (${row}.status <> 'cancelled'),
    spend = spend ${sign} (${row}.worth - ${row}.owing),
    owing = owing ${sign} ${row}.owing,
    refused_parcels = refused_parcels ${sign} ${row}.was_refused,
    ${LAST_ORDER}
  WHERE id = ${row}.customer_id;`;

const tallyPastOrder = (row: "OLD" | "NEW", sign: "+" | "-") => `UPDATE customers SET
    order_count = order_count ${sign} (NOT ${row}.is_cancelled),
    spend = spend ${sign} ${row}.spend,
    ${LAST_ORDER}
  WHERE id = ${row}.customer_id;`;

const listPurchases = (lines: string) => `BEGIN
    DELETE FROM purchases WHERE line_id IN (SELECT id FROM order_lines WHERE ${lines});
    INSERT INTO purchases (line_id, product_id, customer_id)
    SELECT order_lines.id, product_id, customer_id
    FROM order_lines JOIN orders ON orders.id = order_id
    WHERE ${lines} AND customer_id IS NOT NULL AND status <> 'cancelled'
      AND quantity > cancelled + returned;
  END`;

/** These keep a customer's figures, at a cost that does not grow with their orders. */
const CUSTOMER_FIGURES = {
  customers_tally_order: `AFTER UPDATE OF customer_id, status, worth, owing, was_refused ON orders
    BEGIN ${tallyOrder("OLD", "-")} ${tallyOrder("NEW", "+")} END`,
  customers_tally_past_order: `AFTER INSERT ON past_orders BEGIN ${tallyPastOrder("NEW", "+")} END`,
  customers_retally_past_order: `AFTER UPDATE ON past_orders
    BEGIN ${tallyPastOrder("OLD", "-")} ${tallyPastOrder("NEW", "+")} END`,
  purchases_of_order: `AFTER UPDATE OF customer_id, status ON orders
    WHEN OLD.customer_id IS NOT NEW.customer_id OR NEW.status = 'cancelled'
    ${listPurchases("order_id = NEW.id")}`,
  purchases_of_new_line: `AFTER INSERT ON order_lines ${listPurchases("order_lines.id = NEW.id")}`,
  purchases_of_line: `AFTER UPDATE OF quantity, cancelled, returned ON order_lines
    ${listPurchases("order_lines.id = NEW.id")}`,
  customers_tally_credit: `AFTER INSERT ON store_credit BEGIN
    UPDATE customers SET store_credit = store_credit + NEW.change WHERE id = NEW.customer_id;
  END`,
};

const SEEN_BY_VISITORS = [
  "products",
  "variants",
  "sales",
  "categories",
  "batches",
  "reviews",
  "pages",
  "settings",
  "discounts",
  "zones",
];

const EDITED_COLUMNS = Object.keys(getTableColumns(products))
  .map(toSnakeCase)
  .filter((column) => column !== "units_sold");

const noteEdit = "BEGIN UPDATE storefront SET version = version + 1; END";

const noteStock = (variants: string) => `BEGIN
    INSERT INTO stock_changes (version, product_id)
    SELECT (SELECT coalesce(max(version), 0) + 1 FROM stock_changes), product_id
    FROM variants WHERE ${variants} LIMIT 1
    ON CONFLICT (product_id) DO UPDATE SET version = excluded.version;
  END`;

/** These tell the page cache what has changed, whichever process changes it. */
const STOREFRONT_CHANGES = {
  ...Object.fromEntries(
    SEEN_BY_VISITORS.flatMap((table) =>
      ["insert", "update", "delete"].map((event) => [
        `storefront_${table}_${event}`,
        `AFTER ${event} ON ${table} ${noteEdit}`,
      ]),
    ),
  ),
  // A sale is no edit.
  storefront_products_update: `AFTER UPDATE OF ${EDITED_COLUMNS.join(", ")} ON products ${noteEdit}`,
  stock_changes_sold: `AFTER UPDATE OF units_sold ON products ${noteStock("product_id = NEW.id")}`,
  stock_changes_count: `AFTER UPDATE ON stock_items ${noteStock("stock_item_id = NEW.id")}`,
  stock_changes_held: `AFTER INSERT ON stock_holds
    ${noteStock("stock_item_id = NEW.stock_item_id")}`,
  stock_changes_held_longer: `AFTER UPDATE ON stock_holds
    ${noteStock("stock_item_id = NEW.stock_item_id")}`,
  stock_changes_released: `AFTER DELETE ON stock_holds
    ${noteStock("stock_item_id = OLD.stock_item_id")}`,
};

const TRIGGERS = { ...GUARDS, ...STOCK_COUNTS, ...CUSTOMER_FIGURES, ...STOREFRONT_CHANGES };

/** By name. SQLite stores each statement as it is written here. */
const STATEMENTS = new Map(
  Object.entries(TRIGGERS).map(([name, body]) => [name, `CREATE TRIGGER ${name} ${body}`]),
);

type Stored = { type: string; name: string; sql: string };

function stored(client: Database.Database): Stored[] {
  return client
    .prepare<[], Stored>("SELECT * FROM sqlite_schema WHERE type IN ('trigger', 'view')")
    .all();
}

export function dropTriggers(client: Database.Database): void {
  for (const { type, name } of stored(client)) client.exec(`DROP ${type} IF EXISTS "${name}"`);
}

export function remakeTriggers(client: Database.Database): void {
  client
    .transaction(() => {
      dropTriggers(client);
      for (const statement of STATEMENTS.values()) client.exec(statement);
    })
    .immediate();
}

/** The names of those that are missing, differ from this file, or are not in it. */
export function wrongTriggers(client: Database.Database): string[] {
  const found = new Map(stored(client).map(({ name, sql }) => [name, sql]));
  const names = new Set([...STATEMENTS.keys(), ...found.keys()]);
  return [...names].filter((name) => found.get(name) !== STATEMENTS.get(name));
}
