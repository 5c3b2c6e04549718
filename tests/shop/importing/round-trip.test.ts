import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { priceChanges, products, stockMovements, variants } from "~/db/schema";
import { getProduct } from "~/domain/catalogue/products";
import { NEW_PRODUCT } from "~/lib/schemas/product-fields";
import { exportCatalogue } from "~/workflows/importing/export";
import { shop } from "~/workflows/shop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { awkwardCatalogue, addAwkward } from "../../support/awkward-catalogue";
import { aProduct } from "../../support/factories";
import { importing, storedVariants } from "../../support/importing";
import { scratchFolder } from "../../support/scratch";
import { withShop } from "../../support/shop";

withShop();

const exported = async () => (await buffer(exportCatalogue())).toString();

const seed = Number(process.env.MODEL_SEED ?? 1);

function openEmptyShop() {
  const { config } = shop();
  closeShop();
  openShop({ ...config, dataDir: scratchFolder() });
}

const stored = () =>
  [products, variants, stockMovements, priceChanges].map((table) => db.select().from(table).all());

test("an export changes nothing in its own shop, and makes the same catalogue in another", async () => {
  const catalogue = awkwardCatalogue(20);
  const property = fc.asyncProperty(catalogue, async (plans) => {
    openEmptyShop();
    plans.forEach(addAwkward);
    const [rows, offered] = [stored(), storedVariants()];
    const csv = await exported();

    const cells = parse(csv, { bom: true }).flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);

    expect(await importing(csv)).toMatchObject({ created: 0, updated: plans.length, errors: [] });
    expect(stored()).toEqual(rows);

    openEmptyShop();
    expect(await importing(csv)).toMatchObject({ created: plans.length, errors: [] });
    expect(storedVariants()).toEqual(offered);
    expect(await exported()).toBe(csv);
  });
  await fc.assert(property, { seed, numRuns: 15, endOnFailure: true });
});

test("an import keeps the longest NAFDAC number that the form takes", async () => {
  const nafdacNumber = NEW_PRODUCT.nafdacNumber.parse("A2-0000 / ".repeat(5) + "A2-0000001");
  const { id } = aProduct({ nafdacNumber });
  expect(await importing(await exported())).toMatchObject({ updated: 1, warnings: [] });
  expect(getProduct(id).nafdacNumber).toBe(nafdacNumber);
});

test("an export tells Excel its encoding, and keeps it from rewriting codes", async () => {
  aProduct({ name: "=1+1", sku: "0017", price: 250_050 });
  const csv = await exported();
  expect(csv).toMatch(/^\uFEFFHandle,Name,.*\r\n.*,'=1\+1,,,'0017,2500\.5,/);
});
