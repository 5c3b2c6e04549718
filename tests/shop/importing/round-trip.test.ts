import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { priceChanges, products, stockMovements, variants } from "~/db/schema";
import { findCategory } from "~/domain/catalogue/categories";
import { updateVariants } from "~/domain/catalogue/variants";
import { openStockItem } from "~/domain/stock/ledger";
import { DAY } from "~/lib/clock";
import { parseDay } from "~/lib/dates";
import { looseKey } from "~/lib/importing/incoming";
import { exportCatalogue } from "~/workflows/importing/export";
import { shop } from "~/workflows/shop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aProduct } from "../../support/factories";
import { importing, storedVariants } from "../../support/importing";
import { scratchFolder } from "../../support/scratch";
import { withShop } from "../../support/shop";

withShop();

const exported = async () => (await buffer(exportCatalogue())).toString();

const seed = Number(process.env.MODEL_SEED ?? 1);

const PIECES = [
  ...["Shea", "Crème", "Ọṣẹ", "₦", "🌿", " ", ",", ";", '"', "'", "\\", "=", "+", "-", "@"],
  ...["<b>", "&amp;", "0017", "1,5", "90.750", "Total", "Title"],
];
const textOf = (pieces, maxLength) =>
  fc
    .string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength })
    .map((text) => text.trim())
    .filter(Boolean);
const words = textOf(PIECES, 4);
const maybe = (arbitrary, nil = null) => fc.option(arbitrary, { nil, freq: 2 });
const list = (minLength) => fc.uniqueArray(words, { minLength, maxLength: 2, selector: looseKey });
const count = fc.nat(2000);
const prices = fc
  .tuple(fc.integer({ min: 2, max: 100_000_000 }), fc.boolean())
  .map(([price, isOnSale]) => ({ price, salePrice: isOnSale ? price >> 1 : null }));

const ownFigures = fc.record({
  prices: maybe(prices),
  sku: maybe(words),
  cost: maybe(fc.nat(1_000_000)),
  stock: maybe(count),
});

const productPlan = fc.record({
  name: words,
  description: maybe(textOf([...PIECES, "\n", "\t"], 12), ""),
  brand: maybe(words, ""),
  sku: maybe(words, ""),
  collections: list(0),
  draft: fc.boolean(),
  stock: count,
  prices,
  saleEndsAt: maybe(fc.nat(400).map((days) => parseDay("2099-01-01") + days * DAY)),
  category: maybe(fc.constantFrom("hair", "body-cream")),
  options: fc
    .subarray(["Size", "Skin colour", "Scent"])
    .chain((names) =>
      fc.tuple(...names.map((name) => list(1).map((values) => ({ name, values })))),
    ),
  own: fc.array(ownFigures, { maxLength: 4 }),
});

function stock({ prices, category, own, ...fields }) {
  const categoryId = category && findCategory(category).id;
  const { id, variantIds, options } = aProduct({ ...fields, ...prices, categoryId });
  const changes = own.slice(0, options.length > 0 ? variantIds.length : 0).map((figures, at) => ({
    id: variantIds[at],
    sku: figures.sku,
    cost: figures.cost,
    ...figures.prices,
    ...(figures.stock !== null && { stockItemId: openStockItem(figures.stock) }),
  }));
  updateVariants(id, changes);
}

function openEmptyShop() {
  const { config } = shop();
  closeShop();
  openShop({ ...config, dataDir: scratchFolder() });
}

const stored = () =>
  [products, variants, stockMovements, priceChanges].map((table) => db.select().from(table).all());

test("an export changes nothing in its own shop, and makes the same catalogue in another", async () => {
  const catalogue = fc.array(productPlan, { minLength: 1, maxLength: 20, size: "max" });
  const property = fc.asyncProperty(catalogue, async (plans) => {
    openEmptyShop();
    plans.forEach(stock);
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

test("an export tells Excel its encoding, and keeps it from rewriting codes", async () => {
  aProduct({ name: "=1+1", sku: "0017", price: 250_050 });
  const csv = await exported();
  expect(csv).toMatch(/^\uFEFFHandle,Name,.*\r\n.*,'=1\+1,,,'0017,2500\.5,/);
});
