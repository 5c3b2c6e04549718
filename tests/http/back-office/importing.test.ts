import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { MEGABYTE } from "~/lib/uploads";
import { updateProduct } from "../../support/catalogue";
import { aWorkbook, fileWith, lines, storedProduct, textCell } from "../../support/importing";
import { multipart } from "../../support/photos";
import { scratchFolder } from "../../support/scratch";
import { withServedShop } from "../../support/served-shop";
import { runShea } from "../../support/server";
import { visitor, wordsOf } from "../../support/visitor";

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
    status: 0,
    created: 1,
    updated: 0,
    variants: 2,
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

test("the command warns when it replaces a count, and --keep-stock leaves it", async () => {
  const counted = (count) => fileWith(lines("Name,Price,Qty", `Counted balm,900,${count}`));
  await importAsJson(counted(5));

  expect((await importAsJson(counted(9), "--keep-stock")).warnings).toEqual([]);
  expect(storedProduct("Counted balm").sharedCount).toBe(5);

  const { warnings } = await importAsJson(counted(9));
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/5 → 9.*--keep-stock/) }]);
  expect(storedProduct("Counted balm").sharedCount).toBe(9);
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

const upload = (file) => owner.post("/admin/import?index", multipart({ file }));

test("a workbook with a stray cell is matched, previewed and imported", async () => {
  const rows =
    `<row r="1">${textCell("A1", "Name")}${textCell("B1", "Price")}</row>` +
    `<row r="2">${textCell("A2", "Balm")}${textCell("B2", "900")}</row>` +
    `<row r="99000">${textCell("ZZ99000", "stray")}</row>`;
  const { location } = await upload(aWorkbook({ List: rows }));
  expect((await owner.get(`${location}/columns`)).text).toContain("Column 702");
  await owner.post(`${location}/columns`, { "columns[0]": "name", "columns[1]": "price" });
  expect((await owner.get(location)).text).toContain("Import 1 product");

  await owner.post(location);
  await vi.waitFor(() => expect(storedProduct("Balm")).toMatchObject({ price: 90_000 }), 30_000);
  await vi.waitFor(() => expect(readdirSync(join(shop.dataDir, "scratch"))).toEqual([]), 30_000);
});

test.each([
  ["the reader's own words", 'Name,Price\n"Soap,2', "Line 2 has a quotation mark"],
  ["more cells than memory", `Name,Price\n${",".repeat(49 * MEGABYTE)}`, "Split it in parts"],
])("a file is refused with %s, and the shop goes on", async (_, content, cause) => {
  expect((await upload(Buffer.from(content))).text).toContain(cause);
  expect(readdirSync(join(shop.dataDir, "scratch"))).toEqual([]);
  expect((await owner.get("/")).status).toBe(200);
});

test("a file with endless problems lists the first, and says that there are more", async () => {
  const { location } = await upload(Buffer.from(`Name,Price\n${"Bad,x\n".repeat(10_500)}`));
  const { text } = await owner.get(location);
  expect(text).toMatch(/10,?000 problems/);
  expect(text).toContain("more problems than these");
});

test("an upload that is cut off leaves no file behind", async () => {
  const waiting = () => readdirSync(join(shop.dataDir, "scratch"));
  const Cookie = [...owner.cookies].map((pair) => pair.join("=")).join("; ");
  const headers = { Cookie, Origin: shop.url, "Content-Type": "multipart/form-data; boundary=x" };
  const sending = request(`${shop.url}/admin/import?index`, { method: "POST", headers });
  sending.on("error", () => undefined);
  sending.write(
    '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nName,Price',
  );

  await vi.waitFor(() => expect(waiting()).toHaveLength(1), 10_000);
  sending.destroy();
  await vi.waitFor(() => expect(waiting()).toEqual([]), 10_000);
});

test("an edit made after the preview is shown before the import undoes it", async () => {
  const file = lines("Name,Price", "Previewed balm,1000");
  await importAsJson(fileWith(file));
  const page = (await upload(Buffer.from(file))).location;
  const { id } = storedProduct("Previewed balm");
  updateProduct(id, { price: 190_000 });

  await owner.post(page, {});
  expect(wordsOf(await owner.get(page))).toMatch(
    /nothing is imported yet.*₦1,900 → ₦1,000|₦1,900 → ₦1,000.*nothing is imported yet/,
  );
  expect(storedProduct("Previewed balm").price).toBe(190_000);
});
