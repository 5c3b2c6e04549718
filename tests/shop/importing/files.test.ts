import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { MEGABYTE } from "~/lib/uploads";
import { openSheet } from "~/workflows/importing/table/sheet";
import {
  aWorkbook,
  importing,
  importRows,
  lines,
  storedVariants,
  textCell,
} from "../../support/importing";
import { aPhoto } from "../../support/photos";
import { withShop } from "../../support/shop";

withShop();

const CLEAN = lines("Name,Price,Stock", "Crème,2500.50,1200", '"Shea, raw",12500,3');
const SEMICOLONS = lines("Name;Price;Stock", "Crème;2500,50;1200", "Shea, raw;12.500;3");
const CELLS = [
  ["Name", "Price", "Stock"],
  ["Crème", 2500.5, 1200],
  ["Shea, raw", "₦12,500", 3],
];

test.each(
  Object.entries({
    "a clean file": CLEAN,
    "semicolons and decimal commas": SEMICOLONS,
    "Excel's sep= line": `sep=;\n${SEMICOLONS}`,
    tabs: lines("Name\tPrice\tStock", "Crème\t2,500.50\t1,200", "Shea, raw\t12,500\t3"),
    "a byte-order mark": `\uFEFF${CLEAN}`,
    "Windows-1252": iconv.encode(CLEAN, "windows-1252"),
    "UTF-16": iconv.encode(CLEAN, "utf-16"),
    "UTF-16 without a mark": iconv.encode(CLEAN, "utf-16be"),
    "UTF-32": iconv.encode(CLEAN, "utf-32"),
    "Windows line endings": CLEAN.replaceAll("\n", "\r\n"),
    "decomposed accents": CLEAN.normalize("NFD"),
    "cells padded with NUL": CLEAN.replace("Crème", "Crème\0\0"),
    "other headings": CLEAN.replace("Name,Price,Stock", " PRODUCT  name ,Price （₦）,qty"),
    "title rows and empty rows": `Price list\n\n${CLEAN.replaceAll("\n", "\n,,\n")}`,
    "repeated headings and a rule": CLEAN.replace('"Shea', 'Name,Price,Stock\n-----\n"Shea'),
    "a workbook": aWorkbook({ Products: CELLS }),
    "a workbook with notes first": aWorkbook({ Notes: [["Ring Ada"]], List: [["May"], ...CELLS] }),
  }),
)("%s gives the same products", async (_, content) => {
  expect((await importing(content)).errors).toEqual([]);
  expect(storedVariants()).toMatchObject([
    { name: "Crème", price: 2500.5, stock: 1200 },
    { name: "Shea, raw", price: 12_500, stock: 3 },
  ]);
});

test.each(["utf-8", "utf-16"])(
  "a long %s file is read whole, wherever its pieces end",
  async (encoding) => {
    // With each shift, a piece ends at another place in a row.
    for (let shift = 0; shift < 9; shift++) {
      const text = `Name,Price${" ".repeat(shift)}\r\n${"₦é,1\r\n".repeat(20_000)}\x1a`;
      const { rows } = await openSheet(iconv.encode(text, encoding));
      expect(new Set(rows.map(({ cells }) => cells.join()))).toEqual(new Set(["₦é,1"]));
      expect(rows.at(-1).line).toBe(20_001);
    }
  },
);

test("a guessed encoding is reported", async () => {
  const report = await importing(iconv.encode(SEMICOLONS, "windows-1252"));
  expect(report.encoding).toBe("Windows-1252, separated by semicolons");
  expect(report.warnings[0].message).toContain("Check its accents");
});

test("a price is read however Naira is written", async () => {
  const prices = ["12,500", "₦12,500.00", "N12500", "#12,500", "NGN 12 500"];
  await importRows("Name,Price", ...prices.map((price, at) => `Soap ${at},"${price}"`));
  expect(storedVariants().map(({ price }) => price)).toEqual(prices.map(() => 12_500));
});

test.each([
  ["Price", "12.500", "could mean two things"],
  ["Price", "12,50", "could mean two things"],
  ["Price", "$20", "cannot be read"],
  ["Price", "1.25E+04", "cannot be read"],
  ["Price", "-5", "must be 0 or more"],
  ["Price", "#REF!", "is a formula that failed"],
  ["Stock", "2.5", "must be a whole number"],
  ["Sale ends", "01/02/2099", "is not a clear date"],
  ["Status", "maybe", "must be Active or Draft"],
])("%s %s is refused by line and column, and the rest lands", async (column, value, cause) => {
  const row = { Name: "Bad", Price: 100, [column]: `"${value}"` };
  const report = await importRows(
    `${Object.keys(row)},Description`,
    `Good,100,${column === "Price" ? "" : ","}"Two\nlines"`,
    `${Object.values(row)},`,
  );
  expect(report.errors).toEqual([
    { line: 4, column, message: expect.stringContaining(`“${value}” ${cause}`) },
  ]);
  expect(storedVariants()).toMatchObject([{ name: "Good" }]);
});

test("SKUs stay text", async () => {
  const skus = ["0017", "90.750", "'0042", "6.15E+12"];
  const report = await importRows(
    "Name,Price,SKU,Stock",
    ...skus.map((sku) => `Soap ${sku},100,${sku},1`),
  );
  expect(storedVariants().map(({ sku }) => sku)).toEqual(["0017", "90.750", "0042", "6.15E+12"]);
  expect(report.warnings).toMatchObject([{ line: 5, column: "SKU" }]);
});

test("a row with too many cells, and a total, are refused by line", async () => {
  const report = await importRows("Name,Price", "Soap,12,500", "Oil,900", "Total,13400");
  expect(report.errors).toMatchObject([
    { line: 2, message: expect.stringContaining("3 cells, but there are 2 headings") },
    { line: 4, message: "This row is a total, not a product" },
  ]);
  expect(storedVariants()).toMatchObject([{ name: "Oil" }]);
});

const workbookWith = (xml) =>
  aWorkbook({
    List: `<row r="1">${textCell("A1", "Name")}${textCell("B1", "Price")}</row><row r="2">${textCell("A2", "Soap")}${xml}</row>`,
  });

test("a workbook's formula gives its result, and a failed one is not taken for empty", async () => {
  await importing(workbookWith('<c r="B2"><f>0.1*3000</f><v>300.00000000000006</v></c>'));
  const { errors } = await importing(workbookWith('<c r="B2" t="e"><f>X</f><v>#NAME?</v></c>'));
  expect(errors).toMatchObject([{ line: 2, message: "Price “#NAME?” is a formula that failed" }]);
  expect(storedVariants()).toMatchObject([{ price: 300 }]);
});

describe("the whole file is refused", () => {
  test.each([
    ["when empty", () => "", "That file is empty"],
    ["with only headings", () => "Name,Price\n", "no rows under its headings"],
    ["with an open quote", () => lines("Name,Price", "Oil,1", '"Soap,2'), "Line 3 has a quotation"],
    ["with unknown headings", () => lines("Имя,Цена", "Soap,2"), "unknown headings: Имя, Цена"],
    ["in another currency", () => lines("Name,Price ($)", "Soap,2"), "unknown headings: Price ($)"],
    [
      "in two encodings",
      () => Buffer.concat([Buffer.from(CLEAN), Buffer.from("Rosé,1,1", "latin1")]),
      "Line 4 is not UTF-8",
    ],
    ["when it is a photo", () => aPhoto(), "not a CSV file"],
    ["when cut short", () => aWorkbook({ List: CELLS }).subarray(0, 300), "damaged"],
    ["with a bare formula", () => workbookWith('<c r="B2"><f>1+1</f><v/></c>'), "Cell B2 has"],
    ["over 50 MB", () => Buffer.alloc(50 * MEGABYTE + 1, "a"), "larger than 50 MB"],
    ["over 100,000 rows", () => `Name,Price\n${"a,1\n".repeat(100_001)}`, "100,000 rows"],
    ["with a far-off cell", () => workbookWith(textCell("A1048576", "x")), "100,000 rows"],
    [
      "when it unpacks too large",
      () => workbookWith(" ".repeat(101 * MEGABYTE)),
      "unpacks to more than 100 MB",
    ],
  ])("%s", async (_, content, cause) => {
    await expect(importing(await content())).rejects.toThrow(cause);
    expect(storedVariants()).toEqual([]);
  });
});
