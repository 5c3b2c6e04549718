import fc from "fast-check";
import { findCategory } from "~/domain/catalogue/categories";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { looseKey } from "~/lib/catalogue/likeness";
import { DAY } from "~/lib/clock";
import { parseDay } from "~/lib/dates";
import { aProduct } from "./factories";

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
  barcode: maybe(words),
});

const productPlan = fc.record({
  name: words,
  description: maybe(textOf([...PIECES, "\n", "\t"], 12), ""),
  brand: maybe(words, ""),
  sku: maybe(words, ""),
  collections: list(0),
  draft: fc.boolean(),
  stock: count,
  lowStock: maybe(count),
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

export const awkwardCatalogue = (maxLength) =>
  fc.array(productPlan, { minLength: 1, maxLength, size: "max" });

/** Adds one of those products to the shop. */
export function addAwkward({ prices, category, own, ...fields }) {
  const categoryId = category && findCategory(category).id;
  const { id, variantIds, options } = aProduct({ ...fields, ...prices, categoryId });
  const changes = own.slice(0, options.length > 0 ? variantIds.length : 0).map((figures, at) => ({
    id: variantIds[at],
    sku: figures.sku,
    cost: figures.cost,
    ...figures.prices,
    stock: figures.stock,
    barcode: figures.barcode,
  }));
  editVariants(id, changes, { actorId: null });
  return id;
}
