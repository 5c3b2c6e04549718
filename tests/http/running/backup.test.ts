import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { aProduct, buy } from "../../support/factories";
import { scratchFolder } from "../../support/scratch";
import { withServedShop } from "../../support/served-shop";
import { runShea, startServer } from "../../support/server";
import { visitor } from "../../support/visitor";

const shop = withServedShop();
const on = (dataDir) => ({ SHOP_URL: shop.url, DATA_DIR: dataDir });

function rowsOf(dataDir) {
  const client = new Database(join(dataDir, "shop.sqlite"));
  const tables = client
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'installation'")
    .pluck()
    .all();
  const rows = tables.map((table) => [table, client.prepare(`SELECT * FROM "${table}"`).all()]);
  client.close();
  return Object.fromEntries(rows);
}

async function aBackup() {
  const archive = join(scratchFolder(), "shop.tar.gz");
  expect((await runShea(["backup", archive], on(shop.dataDir))).status).toBe(0);
  return archive;
}

test("a restore into an empty folder has every row and every picture, and sells", async () => {
  const product = aProduct();
  await buy(shop.gateway, product);
  mkdirSync(join(shop.dataDir, "media"), { recursive: true });
  writeFileSync(join(shop.dataDir, "media", "sample-400.webp"), "a picture");

  const dataDir = scratchFolder();
  expect((await runShea(["restore", await aBackup()], on(dataDir))).status).toBe(0);

  expect(rowsOf(dataDir).orders).toHaveLength(1);
  expect({ ...rowsOf(dataDir), jobs: [] }).toEqual({ ...rowsOf(shop.dataDir), jobs: [] });
  expect(readFileSync(join(dataDir, "media", "sample-400.webp"), "utf8")).toBe("a picture");

  const restored = await startServer({ live: true, dataDir });
  const owner = visitor(restored);
  await owner.logIn(shop.admin);
  const backups = await owner.get("/admin/backups");
  const added = await owner.post("/cart", { intent: "add", productId: product.id });
  await restored.stop();
  expect([backups.status, added.status]).toEqual([200, 303]);
});

test("a backup taken while the shop sells is one consistent moment", async () => {
  const product = aProduct({ stock: 100_000 });
  let isBackingUp = true;
  const backingUp = aBackup().finally(() => (isBackingUp = false));
  while (isBackingUp) await buy(shop.gateway, product);

  const dataDir = scratchFolder();
  await runShea(["restore", await backingUp], on(dataDir));
  const rows = rowsOf(dataDir);
  const left = rows.stock_items.find(({ id }) => id === product.stockItemId).on_hand;
  const paid = new Set(
    rows.payments.filter(({ status }) => status === "paid").map((row) => row.order_id),
  );
  const sold = rows.order_lines.filter(
    (line) => line.product_id === product.id && paid.has(line.order_id),
  );
  expect(sold.length).toBeGreaterThan(0);
  expect(left + sold.length).toBe(100_000);
});

test("a restore is refused while the shop runs, and so is a second server", async () => {
  for (const command of [["restore", await aBackup()], ["start"]]) {
    const { status, output } = await runShea(command, on(shop.dataDir));
    expect(status).toBe(1);
    expect(output).toContain("A shop is running");
  }
});

test("a restore keeps what it replaces, and can be undone", async () => {
  const archive = await aBackup();
  const dataDir = scratchFolder();
  await runShea(["create-admin", "earlier@example.com"], on(dataDir));

  mkdirSync(join(dataDir, "media"));
  writeFileSync(join(dataDir, "media", "later-400.webp"), "a picture");

  const { output } = await runShea(["restore", archive], on(dataDir));
  const [, kept] = output.match(/kept in (\S+)\./);
  expect(rowsOf(kept).users.map((user) => user.email)).toEqual(["earlier@example.com"]);
  expect(rowsOf(dataDir).users[0].email).toBe(shop.admin.email);

  await runShea(["restore", join(kept, "shop.sqlite")], on(dataDir));
  expect(rowsOf(dataDir).users[0].email).toBe("earlier@example.com");
  expect(readdirSync(join(dataDir, "media"))).toContain("later-400.webp");
});

test("an archive that is cut short, altered or something else changes nothing", async () => {
  const archive = await aBackup();
  const folder = scratchFolder();
  const bytes = readFileSync(archive);
  writeFileSync(join(folder, "short"), bytes.subarray(0, bytes.length / 2));
  writeFileSync(join(folder, "text"), "Not an archive");

  const opened = scratchFolder();
  execFileSync("tar", ["-xzf", archive, "-C", opened]);
  writeFileSync(join(opened, "shop.sqlite"), "x", { flag: "a" });
  execFileSync("tar", ["-czf", join(folder, "altered"), "-C", opened, ...readdirSync(opened)]);

  const dataDir = scratchFolder();
  for (const name of ["short", "text", "altered", "missing"]) {
    const { status, output } = await runShea(["restore", join(folder, name)], on(dataDir));
    expect([name, status]).toEqual([name, 1]);
    expect(output).toContain("Nothing was changed");
  }
  expect(readdirSync(dataDir)).toEqual(["server.lock"]);
});

test("a backup of a folder with no shop is refused", async () => {
  const { status, output } = await runShea(["backup", "shop.tar.gz"], on(scratchFolder()));
  expect(status).toBe(1);
  expect(output).toContain("There is no shop");
});
