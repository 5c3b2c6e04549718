import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { expect, test } from "vitest";
import { inspect } from "~/db/files";
import { findProduct } from "~/domain/catalogue/detail";
import { stockBreaches } from "~/domain/consistency";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { stockByBatch } from "~/domain/stock/ledger";
import { findLogin } from "~/domain/users/users";
import { parseConfig } from "~/lib/config";
import { restore } from "~/workflows/backup/restore";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aBatch } from "../support/batches";
import { scratchFolder } from "../support/scratch";

const configFor = (dataDir) =>
  parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" });

/** A shop with one user, as the first two migrations alone would have left it. */
function anOldShop() {
  const migrationsFolder = scratchFolder();
  cpSync("drizzle", migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));

  const dataDir = scratchFolder();
  const client = new Database(join(dataDir, "shop.sqlite"));
  migrate(drizzle(client), { migrationsFolder });
  client.exec(`
    INSERT INTO installation VALUES ('mode', 'live');
    INSERT INTO users (name, email, password_hash, created_at) VALUES ('Old', 'old@example.com', '', 0)
  `);
  client.close();
  return dataDir;
}

test("an older database is copied, then migrated, and the copy can be restored", async () => {
  const dataDir = anOldShop();
  openShop(configFor(dataDir));
  expect(findLogin("old@example.com").user.name).toBe("Old");
  closeShop();
  expect(inspect(join(dataDir, "shop.sqlite")).age).toBe("current");

  const [copy, ...others] = readdirSync(join(dataDir, "backups"));
  expect(others).toEqual([]);
  await restore(join(dataDir, "backups", copy), configFor(dataDir));
  expect(inspect(join(dataDir, "shop.sqlite"))).toEqual({ age: "older", mode: "live" });
});

test("stock and orders from before batches are intact, and mix with batches afterwards", () => {
  const dataDir = anOldShop();
  const client = new Database(join(dataDir, "shop.sqlite"));
  client.exec(`
    INSERT INTO stock_items (id) VALUES (1);
    INSERT INTO products (id, slug, name, price, stock_item_id, rating, created_at)
      VALUES (1, 'old', 'Old cream', 100, 1, 4.5, 0);
    INSERT INTO variants (id, product_id, choice, stock_item_id) VALUES (1, 1, '{}', 1);
    INSERT INTO orders (id, number, status, customer_name, subtotal, discount, delivery_fee, total,
        shipping_method, delivery_days, payment_method, hold_expires_at, created_at, placed_at)
      VALUES ('old', 'OLD234', 'processing', 'Old', 200, 0, 0, 200, 'Free', 1, 'paystack', 0, 0, 0);
    INSERT INTO order_lines (order_id, product_id, variant_id, name, choice, sku, price, quantity, discount_share)
      VALUES ('old', 1, 1, 'Old cream', '{}', '', 100, 2, 0);
    INSERT INTO stock_movements (stock_item_id, change, reason, order_id, created_at)
      VALUES (1, 9, 'opening', NULL, 0), (1, -2, 'sale', 'old', 0)
  `);
  client.close();

  openShop(configFor(dataDir));
  expect(findProduct("old")).toMatchObject({
    rating: 4.5,
    variants: [{ available: 7, expiresAt: null }],
  });
  aBatch({ id: 1, stockItemId: 1 }, { id: 1 }, { number: "NEW", quantity: 5 });
  cancelOrder("old", {});
  expect(stockByBatch(1)).toMatchObject({ good: [{ quantity: 5 }], unbatched: { quantity: 9 } });
  expect(stockBreaches()).toEqual([]);
  closeShop();
});

test("a database from a newer release is refused", () => {
  const dataDir = anOldShop();
  const client = new Database(join(dataDir, "shop.sqlite"));
  client.exec("INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('later', 9e12)");
  client.close();

  expect(() => openShop(configFor(dataDir))).toThrow("written by a newer Shea");
});
