import { writeFileSync } from "node:fs";
import { join } from "node:path";
import escapeHtml from "escape-html";
import { strToU8, zipSync } from "fflate";
import { db } from "~/db/connection";
import { pricesOf } from "~/domain/catalogue/editing/editable";
import { productsToExport } from "~/domain/importing/export";
import { describeChoice } from "~/lib/catalogue/products";
import { mainSale } from "~/lib/catalogue/sale-prices";
import { importFile } from "~/workflows/importing/import-file";
import { scratchFolder } from "./scratch";

export const lines = (...rows) => `${rows.join("\n")}\n`;

export function fileWith(content) {
  const path = join(scratchFolder(), "products.csv");
  writeFileSync(path, content);
  return path;
}

export const importing = (content, options) => importFile(fileWith(content), options);

export const importRows = (...rows) => importing(lines(...rows));

const storedProducts = () =>
  productsToExport(
    db.$client.prepare("SELECT id FROM products WHERE archived_at IS NULL").pluck().all(),
  );

export const storedProduct = (name) => storedProducts().find((product) => product.name === name);

/** Every variant in the shop, with its prices in Naira. */
export function storedVariants() {
  return storedProducts().flatMap((product) =>
    product.variants.map((variant) => {
      const { price, salePrice } = pricesOf(product, variant, mainSale(product.sales));
      return {
        name: product.name,
        choice: describeChoice(variant.choice),
        sku: variant.sku ?? product.sku,
        price: price / 100,
        salePrice: salePrice && salePrice / 100,
        stock: variant.count ?? product.sharedCount,
      };
    }),
  );
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;

export const textCell = (place, text) =>
  `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;

function cellXml(value, column, row) {
  const place = `${String.fromCharCode(65 + column)}${row + 1}`;
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return textCell(place, escapeHtml(value));
}

/**
 * A workbook of these sheets, each a list of rows or the XML of its rows. The other parts, such
 * as `styles`, are given as XML.
 */
export function aWorkbook(sheets, { properties = "", ...others } = {}) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, column, row)).join("")}</row>`;
  const relations = (list) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list
      .map(
        ([kind, target], at) =>
          `<Relationship Id="r${at}" Type="${RELATIONS}/${kind}" Target="${target}"/>`,
      )
      .join("")}</Relationships>`;

  const names = Object.keys(sheets);
  const list = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">${properties}<sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...names.map((_, at) => ["worksheet", `worksheets/sheet${at + 1}.xml`]),
      ...Object.keys(others).map((kind) => [kind, `/xl/${kind}.xml`]),
    ]),
  };
  for (const [kind, xml] of Object.entries(others)) parts[`xl/${kind}.xml`] = xml;
  Object.values(sheets).forEach((rows, at) => {
    const data = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet xmlns="${MAIN}"><sheetData>${data}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
