import { expect, test } from "vitest";
import { listProducts } from "~/domain/catalogue/listing/listing";
import { importTemplate } from "~/workflows/importing/export";
import { updateProduct } from "../../support/catalogue";
import { importing, importRows, storedVariants, storedProduct } from "../../support/importing";
import { withShop } from "../../support/shop";

withShop();

const SHOPIFY_ROWS = [
  'butter,Butter,"<p>Rich &amp; soft</p>\n<ul><li>Raw</li></ul><script>x()</script>",Size,250 ml,\'01,4000,5000,3,https://example.com/1.jpg,active',
  "butter,,,,500 ml,02,8000,,-2,,",
  "butter,,,,,,,,,https://example.com/2.jpg,",
  "balm,Balm,,Title,Default Title,02,900,,5,,draft",
  "gift,Gift,,TITLE,Default Title,,0.00,,1,,active",
];

test.each([
  "Handle,Title,Body (HTML),Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Compare At Price,Variant Inventory Qty,Image Src,Status",
  "URL handle,Title,Description,Option1 name,Option1 value,SKU,Price,Compare-at price,Inventory quantity,Product image URL,Status",
])("a Shopify export lands with its sales, drafts and warnings (%#)", async (headings) => {
  const report = await importRows(headings, ...SHOPIFY_ROWS);

  expect(report).toMatchObject({ format: "Shopify", created: 3, variants: 4, images: 2 });
  expect(storedVariants()).toEqual([
    { name: "Butter", choice: "250 ml", sku: "01", price: 5000, salePrice: 4000, stock: 3 },
    { name: "Butter", choice: "500 ml", sku: "02", price: 8000, salePrice: null, stock: 0 },
    { name: "Balm", choice: "", sku: "02", price: 900, salePrice: null, stock: 5 },
    { name: "Gift", choice: "", sku: "", price: 0, salePrice: null, stock: 1 },
  ]);
  expect(storedProduct("Butter").description).toBe("Rich & soft\n\n- Raw");
  expect(report.warnings.map(({ line, message }) => [line, message])).toEqual([
    [4, "Stock “-2” is negative, and was read as 0"],
    [6, "SKU “02” is also on line 4"],
    [7, "Gift lacks a price, so it is a draft"],
  ]);

  const onSale = (filters) => listProducts(filters, { page: 1, size: 9 }).items;
  expect(onSale({})).toMatchObject([{ name: "Butter" }]);
  expect(onSale({ search: "soft" })).toHaveLength(1);
});

const WOO =
  "ID,Type,SKU,Name,Published,Stock,Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)";

test("a WooCommerce export lands, less what cannot be sold here", async () => {
  const report = await importRows(
    WOO,
    "2,variation,OIL-R,Oil - Rose,1,,,2000,,OIL,Scent,Rose,Size,",
    '1,variable,OIL,Oil,1,7,,,Care > Hair,,Scent,"Rose, Mint",Size,"S, L"',
    "3,variation,OIL-M,Oil - Mint,1,4,2500,3000,,id:1,Scent,Mint,Size,L",
    '4,"simple, virtual",SOAP,Soap,-1,9,,700,Bath,,,,,',
    "5,grouped,SET,Set,1,,,,,,,,,",
    "6,external,FAR,Elsewhere,1,,,900,,,,,,",
    "7,variation,LOST,Lost,1,,,900,,GONE,Scent,Rose,,",
  );

  expect(report).toMatchObject({ format: "WooCommerce", created: 2, newCategories: ["Bath"] });
  expect(report.errors.map(({ line, column }) => `${line} ${column}`)).toEqual([
    "6 Type",
    "7 Type",
    "8 Parent",
  ]);
  expect(
    storedVariants().map(({ sku, price, salePrice, stock }) => [sku, price, salePrice, stock]),
  ).toEqual([
    ["OIL-R", 2000, null, 7],
    ["OIL-R", 2000, null, 7],
    ["OIL-M", 3000, 2500, 4],
    ["SOAP", 700, null, 9],
  ]);
  expect(storedProduct("Oil").category).toBe("Hair");
  expect(storedProduct("Soap").draft).toBe(true);

  // Mint was never sold in size S, and an edit must not start selling it.
  updateProduct(storedProduct("Oil").id, { description: "Light" });
  expect(storedProduct("Oil").variants).toHaveLength(3);
});

test("the template imports as it is", async () => {
  const report = await importing(importTemplate());
  expect(report).toMatchObject({ created: 2, variants: 3, errors: [], warnings: [] });
});

test("one bad row keeps its whole product out", async () => {
  const report = await importRows("Name,Size,Price", "Oil,S,100", "Soap,,200", "Oil,L,lots");
  expect(report).toMatchObject({ created: 1, skipped: 1, errors: [{ line: 4 }] });
  expect(storedVariants()).toMatchObject([{ name: "Soap" }]);
});
