import { describe, expect, test } from "vitest";
import { openSheet } from "~/workflows/importing/table/sheet";
import { aWorkbook, importing, storedVariants, textCell } from "../../support/importing";
import { withShop } from "../../support/shop";

withShop();

const HEADINGS = `<row r="1">${textCell("A1", "Name")}${textCell("B1", "Price")}</row>`;

const PARTS = {
  sharedStrings: `<sst><si><t>Tom &amp; Ada&#8217;s</t></si>
    <si><r><t xml:space="preserve">Raw </t></r> <r><rPr><b/></rPr><t>shea</t></r><rPh><t>guide</t></rPh></si>
    <si><t>Two_x000D_\nlines</t></si></sst>`,
  styles: `<styleSheet><numFmts>
      <numFmt numFmtId="164" formatCode="[$-809]dd\\ mmmm\\ yyyy;@"/>
      <numFmt numFmtId="165" formatCode="#,##0 &quot;days&quot;;[Red]\\-#,##0"/>
    </numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>
    </styleSheet>`,
};

async function cellsOf(xml, parts = PARTS) {
  const rows = `${HEADINGS}<row r="2">${textCell("A2", "Soap")}${xml}</row>`;
  return (await openSheet(aWorkbook({ List: rows }, parts))).rows[0].cells;
}

test.each([
  ["a shared text", '<c r="B2" t="s"><v>0</v></c>', "Tom & Ada’s"],
  ["a text in two styles", '<c r="B2" t="s"><v>1</v></c>', "Raw shea"],
  ["a text of two lines", '<c r="B2" t="s"><v>2</v></c>', "Two\nlines"],
  ["a formula's text", '<c r="B2" t="str"><f>A1</f><v>Name</v></c>', "Name"],
  ["a tick", '<c r="B2" t="b"><v>1</v></c>', "true"],
  ["a date", '<c r="B2" s="1"><v>46418.75</v></c>', "2027-01-31 18:00:00"],
  ["a date in the owner's format", '<c r="B2" s="2"><v>46418</v></c>', "2027-01-31"],
  ["a date written out", '<c r="B2" t="d"><v>2027-01-31</v></c>', "2027-01-31"],
  ["a number in the owner's format", '<c r="B2" s="3"><v>46418</v></c>', "46418"],
  ["a number with three decimals", '<c r="B2" s="0"><v>1.234</v></c>', "1.2340"],
  ["a cell with prefixes", '<x:c r="B2"><x:v>5</x:v></x:c>', "5"],
  ["a cell without an address", "<c><v>5</v></c>", "5"],
  ["a formatted empty cell far away", '<c r="B2"><v>5</v></c><c r="XFD2" s="1"/>', "5"],
])("%s is read as it is shown", async (_, xml, text) => {
  expect(await cellsOf(xml)).toEqual(["Soap", text]);
});

test("a workbook from an old Mac counts its days from 1904", async () => {
  const parts = { ...PARTS, properties: '<workbookPr date1904="1"/>' };
  expect(await cellsOf('<c r="B2" s="1"><v>44956</v></c>', parts)).toEqual(["Soap", "2027-01-31"]);
});

test.each([
  ["a text that is not there", '<c r="B2" t="s"><v>9</v></c>', "damaged"],
  ["broken XML", '<c r="B2"><v>5</c>', "damaged"],
  ["a cell past column ZZ", textCell("AAA2", "x"), "Cell AAA2 is too far to the right"],
])("%s is refused", async (_, xml, cause) => {
  await expect(cellsOf(xml)).rejects.toThrow(cause);
});

describe("a stray cell", () => {
  const workbook = aWorkbook({
    List: `${HEADINGS}<row r="2">${textCell("A2", "Soap")}${textCell("B2", "900")}</row>
      <row r="99000">${textCell("ZZ99000", "x")}</row>`,
  });

  test("lengthens no other row", async () => {
    const { rows } = await openSheet(workbook);
    expect(rows.map(({ line, cells }) => [line, cells.length])).toEqual([
      [2, 2],
      [99_000, 702],
    ]);
  });

  test("is reported, and the rest lands", async () => {
    const { errors, warnings } = await importing(workbook);
    expect(errors).toMatchObject([{ line: 99_000 }]);
    expect(warnings).toMatchObject([
      { message: expect.stringContaining("no count for 1 new product") },
      { message: "The column “Column 702” was left out" },
    ]);
    expect(storedVariants()).toMatchObject([{ name: "Soap", price: 900 }]);
  });
});

test("letters and tags may fall across the pieces in which a long sheet unpacks", async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => [`Ọṣẹ dúdú & ₦ ${at}`, String(at)]);
  const sheet = await openSheet(aWorkbook({ List: [["Name", "Price"], ...rows] }));
  expect(sheet.rows.map(({ cells }) => cells)).toEqual(rows);
});
