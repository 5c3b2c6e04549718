import { expect } from "vitest";
import { findProduct } from "~/domain/catalogue/detail";
import { readProduct } from "~/domain/catalogue/editing/editable";
import { listProducts } from "~/domain/catalogue/listing/listing";
import { getProduct } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { stockBreaches } from "~/domain/consistency";
import { listUnplaced } from "~/domain/stock/unplaced";
import { haveSameDates } from "~/lib/catalogue/sale-prices";
import { sum } from "~/lib/money";
import { updateVariant } from "../../../support/catalogue";
import { rows } from "../world";

const NO_BATCH = null;

/** Units of each batch that the shop has had and not counted off: on hand, or out with orders. */
function unitsByBatch({ productId }) {
  const found = rows(
    `SELECT batch_id AS batchId, sum(change) AS units FROM stock_movements
    WHERE order_id IS NULL AND stock_item_id NOT IN (
      SELECT stock_item_id FROM variants WHERE product_id <> :productId
      UNION SELECT stock_item_id FROM products WHERE id <> :productId
    ) GROUP BY batch_id`,
    { productId },
  );
  return new Map(found.map(({ batchId, units }) => [batchId, units]));
}

/** What the owner means the first product to be, kept apart from what the shop stores. */
export function startModel({ products: [product], owner }) {
  updateVariant(product.variantIds[1], { price: 777_777 });
  const { price } = readProduct(product.id);
  const model = { productId: product.id, owner, price, names: 0, lastMovement: 0 };
  Object.assign(model, {
    ownPrices: new Map(),
    sales: [],
    batches: [],
    units: unitsByBatch(model),
  });
  adoptVariants(model);
  return model;
}

/** A variant that the model has not seen starts as the shop made it. One that it knows may not change. */
export function adoptVariants(model) {
  const { variants, sales } = readProduct(model.productId);
  const [only] = variants;
  if (variants.length === 1 && only.price === null && model.ownPrices.get(only.id)) {
    // The price of the last variant left becomes the product's.
    model.price = model.ownPrices.get(only.id);
    for (const sale of model.sales) sale.shared = sale.own.get(only.id);
    model.ownPrices.set(only.id, null);
  }
  for (const { id, price } of variants.filter(({ id }) => !model.ownPrices.has(id))) {
    model.ownPrices.set(id, price);
    for (const sale of model.sales) {
      sale.own.set(id, sales.find((one) => haveSameDates(one, sale))?.prices[id]);
    }
  }
}

/** The owner has changed counts by these amounts. A gain has no batch, and a loss may be of any. */
export function recounted(model, changes) {
  const [before, after] = [model.units, unitsByBatch(model)];
  const gained = sum(changes.filter((change) => change > 0));
  expect(sum([...after.values()]) - sum([...before.values()]) + 0).toBe(sum(changes) + 0);
  for (const [batchId, units] of after) {
    expect(units).toBeLessThanOrEqual(
      (before.get(batchId) ?? 0) + (batchId === NO_BATCH ? gained : 0),
    );
  }
  model.units = after;
}

function checkUnits(model) {
  const filled = (units) => [...units].filter(([, count]) => count !== 0).sort();
  expect(filled(unitsByBatch(model)), "no unit appears, vanishes or loses its batch").toEqual(
    filled(model.units),
  );
  expect(stockBreaches()).toEqual([]);

  const shown = [
    ...stockItemsOf(getProduct(model.productId)).map((item) => item.onHand),
    ...listUnplaced(model.productId).map(({ units }) => units),
  ];
  const [{ out }] = rows(
    "SELECT -total(change) AS out FROM stock_movements WHERE order_id NOT NULL",
  );
  expect(sum(shown) + out, "every unit is on sale, sold, or before the owner").toBe(
    sum([...model.units.values()]),
  );
}

function checkSales(model) {
  for (const { id, batchId, reason, at } of rows(
    "SELECT id, batch_id AS batchId, reason, created_at AS at FROM stock_movements WHERE id > ?",
    model.lastMovement,
  )) {
    const batch = model.batches.find((one) => one.id === batchId);
    if (batch && reason === "sale")
      expect(!batch.recalled && at < batch.expiresAt, "nothing recalled or expired is sold").toBe(
        true,
      );
    model.lastMovement = id;
  }
}

function checkPrices(model) {
  const { variants } = findProduct(String(model.productId));
  const running = model.sales.filter(
    ({ saleStartsAt, saleEndsAt }) => saleStartsAt <= Date.now() && Date.now() < saleEndsAt,
  );
  const prices = variants.map(({ id }) => {
    const own = model.ownPrices.get(id);
    const onSale = running.map(
      (sale) => (own === null ? sale.shared : sale.own.get(id)) ?? Infinity,
    );
    return Math.min(own ?? model.price, ...onSale);
  });
  expect(
    variants.map(({ price }) => price),
    "the lowest of its running sales",
  ).toEqual(prices);

  const [card] = listProducts({ maxPrice: Math.min(...prices) }, { page: 1, size: 9 }).items.filter(
    ({ id }) => id === model.productId,
  );
  expect(card?.price, "a listing agrees").toBe(Math.min(...prices));
}

export function checkCatalogue(model) {
  checkUnits(model);
  checkSales(model);
  checkPrices(model);
}
