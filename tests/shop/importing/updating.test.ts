import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { stockMovements } from "~/db/schema";
import { findCategory } from "~/domain/catalogue/categories";
import { saveCategories } from "~/domain/catalogue/category-list";
import { findImport } from "~/domain/importing/records";
import { noticeInterruptions } from "~/workflows/importing/lock";
import { matchColumns, receiveFile, startImport } from "~/workflows/importing/uploads";
import { aProduct, aUser, buy } from "../../support/factories";
import {
  fileWith,
  importing,
  importRows,
  lines,
  storedVariants,
  storedProduct,
} from "../../support/importing";
import { withShop } from "../../support/shop";

const shop = withShop();

const CATALOGUE = [
  "Handle,Name,Size,SKU,Price,Stock,Description",
  "oil,Oil,S,OIL-S,1000,5,Light",
  "oil,Oil,L,OIL-L,2000,6,",
  "soap,Soap,,SOAP,700,9,Black",
];

const upload = (...rows) => receiveFile("list.csv", fileWith(lines(...rows)));
const start = ({ id }, choices = {}) =>
  startImport(findImport(id), { openingStock: 0, withImages: false, ...choices }, aUser().id);

test("a dry run reports what the import then does, and changes nothing", async () => {
  const file = lines(...CATALOGUE, "bad,Bad,,,lots,,");
  const preview = await importing(file, { dryRun: true });
  expect(storedVariants()).toEqual([]);
  expect(await importing(file)).toEqual(preview);
});

test("importing again doubles nothing", async () => {
  await importRows(...CATALOGUE);
  const before = [storedVariants(), db.select().from(stockMovements).all()];
  expect(await importRows(...CATALOGUE)).toMatchObject({ created: 0, updated: 2 });
  expect([storedVariants(), db.select().from(stockMovements).all()]).toEqual(before);
});

test.each([
  ["handle and options", ["Handle,Size,Price", "oil,l,2400", "soap,,800"]],
  ["SKU", ["SKU,Price", "OIL-L,2400", "SOAP,800"]],
  ["name", ["Name,Size,Price,Stock,Description", "Oil,L,2400,,", "Soap,,800,,"]],
])("a product is found by %s, and keeps what the file does not say", async (_, rows) => {
  await importRows(...CATALOGUE);
  expect(await importRows(...rows)).toMatchObject({ created: 0, updated: 2, errors: [] });
  expect(storedVariants()).toMatchObject([
    { name: "Oil", sku: "OIL-S", price: 1000, stock: 5 },
    { name: "Oil", sku: "OIL-L", price: 2400, stock: 6 },
    { name: "Soap", sku: "SOAP", price: 800, stock: 9 },
  ]);
  expect(storedProduct("Soap").description).toBe("Black");
});

test("a new count is a movement in the ledger", async () => {
  await importRows(...CATALOGUE);
  await importRows("SKU,Qty", "SOAP,4");
  const last = db.select().from(stockMovements).all().at(-1);
  expect(last).toMatchObject({ change: -5, reason: "count", note: "Import" });
});

test("a sale between the preview and the import still counts", async () => {
  const product = aProduct({ name: "Soap", stock: 2 });
  const record = await upload("Name,Price,Stock", "Soap,5000,10");
  await buy(shop.gateway, product);
  await (
    await start(record)
  ).ended;
  expect(storedVariants()).toMatchObject([{ stock: 9 }]);
});

test("unknown headings wait for a mapping, and new products start at the chosen count", async () => {
  const record = await upload("Имя,Цена,Note", "Soap,700,x");
  expect(record.state).toBe("mapping");
  await expect(matchColumns(record, ["name", "name"])).rejects.toThrow("Only one column");

  await matchColumns(record, ["name", "price", null]);
  await (
    await start(record, { openingStock: 12 })
  ).ended;
  expect(storedVariants()).toMatchObject([{ name: "Soap", price: 700, stock: 12 }]);
  expect(findImport(record.id).report.warnings).toMatchObject([{ column: "Note" }]);
});

test("an import that is cut short leaves whole products, says so, and can run again", async () => {
  const rows = Array.from({ length: 400 }, (_, at) => `Oil ${at >> 1},${at % 2 ? "L" : "S"},900,5`);
  const record = await upload("Name,Size,Price,Stock", ...rows);
  db.$client.exec(`CREATE TEMP TRIGGER fault BEFORE INSERT ON variants WHEN new.product_id = 150
    BEGIN SELECT RAISE(ABORT, 'disk full'); END`);

  const { ended } = await start(record);
  await expect(importRows(...CATALOGUE)).rejects.toThrow("Another import is running");
  await ended;
  noticeInterruptions();
  const { state, done } = findImport(record.id);
  expect([state, done > 0, storedVariants().length]).toEqual(["interrupted", true, done * 2]);

  db.$client.exec("DROP TRIGGER fault");
  await (
    await start(record)
  ).ended;
  expect(findImport(record.id).report).toMatchObject({ created: 200 - done, updated: done });
  expect(storedVariants().map(({ stock }) => stock)).toEqual(rows.map(() => 5));
});

test("a product made after the preview is matched, not made again", async () => {
  const record = await upload("Name,SKU,Price", "Oil,OIL,900");
  aProduct({ name: "Oil", sku: "OIL" });
  await (
    await start(record)
  ).ended;
  expect(findImport(record.id).report).toMatchObject({ created: 0, updated: 1 });
});

test("a category removed after the preview is made again", async () => {
  const record = await upload("Name,Category,Price", "Oil,Hair,900");
  saveCategories([{ name: "Soap" }]);
  expect(findCategory("Hair")).toBeUndefined();
  await (
    await start(record)
  ).ended;
  expect(storedProduct("Oil").categoryId).toBe(findCategory("Hair").id);
});

test("two uploads of one file are each imported by their own choice of columns", async () => {
  const rows = ["Thing,Trade,Retail", "Oil,700,900"];
  const [retail, trade] = [await upload(...rows), await upload(...rows)];
  await matchColumns(retail, ["name", null, "price"]);
  await matchColumns(trade, ["name", "price", null]);
  await (
    await start(retail)
  ).ended;
  expect(storedProduct("Oil").price).toBe(90_000);
});

test("a row's problem is listed once, though the import reuses the preview's reading", async () => {
  const record = await upload("Name,Price", "Oil,", "Soap,x");
  await (
    await start(record)
  ).ended;
  const { errors, warnings, created, skipped } = record.report;
  expect(findImport(record.id).report).toMatchObject({ errors, warnings, created, skipped });
});
