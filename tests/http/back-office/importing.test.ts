import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { MEGABYTE } from "~/lib/uploads";
import { fileWith, lines, storedProduct } from "../../support/importing";
import { multipart } from "../../support/photos";
import { scratchFolder } from "../../support/scratch";
import { withServedShop } from "../../support/served-shop";
import { runShea } from "../../support/server";
import { visitor } from "../../support/visitor";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

const shea = (...args) => runShea(args, { SHOP_URL: shop.url, DATA_DIR: shop.dataDir });

async function importAsJson(file, ...flags) {
  const { status, output } = await shea("import", file, "--json", ...flags);
  return { status, ...JSON.parse(output) };
}

test("the command imports into a running shop, and exports what the back office does", async () => {
  const file = fileWith(lines("Name,Size,Price,Qty", "Oil,S,900,-1", "Oil,L,1500,2", "Bad,,x,1"));
  const expected = {
    ...{ status: 0, created: 1, updated: 0, variants: 2 },
    errors: [{ line: 4, column: "Price", message: expect.stringContaining("cannot be read") }],
    warnings: [{ line: 2, column: "Qty", message: expect.stringContaining("negative") }],
  };
  expect(await importAsJson(file, "--dry-run")).toEqual(expected);
  expect(storedProduct("Oil")).toBeUndefined();
  expect(await importAsJson(file)).toEqual(expected);

  const exported = join(scratchFolder(), "catalogue.csv");
  expect((await shea("export", exported)).output).toContain("Wrote 1 product");
  expect(readFileSync(exported, "utf8")).toBe(
    `\uFEFF${(await owner.get("/admin/import/export")).text}`,
  );
  expect((await shea("import", exported)).output).toContain("0 created, 1 updated");
});

test.each([
  ["every row is bad", () => fileWith("Name,Price\nBad,x"), "cannot be read"],
  ["the headings are unknown", () => fileWith("Имя,Цена\nSoap,5"), "column mapping"],
  ["there is no such file", () => "nowhere.csv", "nowhere.csv cannot be read"],
])("the command fails, still in JSON, when %s", async (_, file, cause) => {
  expect(await importAsJson(file())).toMatchObject({
    status: 1,
    created: 0,
    errors: [{ message: expect.stringContaining(cause) }],
  });
});

test.each([
  [0, "Choose a file that is not empty"],
  [50 * MEGABYTE + 1, "larger than 50 MB"],
])("an upload of %d bytes is refused in words", async (size, cause) => {
  const file = Buffer.alloc(size, "a");
  expect((await owner.post("/admin/import?index", multipart({ file }))).text).toContain(cause);
});

test("an upload beyond the limit of ordinary forms is previewed", async () => {
  const file = Buffer.from(`Name,Price\nSoap,700${" ".repeat(40 * MEGABYTE)}`);
  const { location } = await owner.post("/admin/import?index", multipart({ file }));
  expect((await owner.get(location)).text).toContain("Import 1 product");
});
