import { expect, test } from "vitest";
import { recallBatch } from "~/domain/batches/recall";
import { editProduct } from "~/domain/catalogue/editing/details";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { pricedVariants } from "~/domain/catalogue/priced-variants";
import { stockValue } from "~/domain/reports/stock";
import { listDifferences, recordCounted } from "~/domain/stock/counting";
import { adjustStock, ledgerMark, setCount } from "~/domain/stock/counts";
import { receiveDelivery } from "~/domain/stock/deliveries";
import { listUnplaced, placeStock } from "~/domain/stock/unplaced";
import { DAY } from "~/lib/clock";
import { aBatch } from "../../support/batches";
import { aProduct, aUser, naira } from "../../support/factories";
import { letTimePass, withShop } from "../../support/shop";

withShop();

const BY = { actorId: null };
const onSale = ({ id }) => pricedVariants(id).map(({ sellable }) => sellable);

function setCounts({ id }, counts) {
  const rows = pricedVariants(id).map(({ variantId }, at) => ({
    id: variantId,
    stock: counts[at],
  }));
  editVariants(id, rows, BY);
}

/** Two sizes with their own counts, and a batch of 10 on the first. */
function aBatchOnSmall() {
  const [owner, product] = [aUser(), aProduct({ sizes: ["S", "L"], stock: 0 })];
  setCounts(product, [0, 0]);
  const { stockItemId } = pricedVariants(product.id)[0];
  const batchId = aBatch({ id: product.id, stockItemId }, owner, { number: "K1", quantity: 10 });
  return { owner, product, recall: () => recallBatch(batchId, owner.id) };
}

test("units that are spread over new variants keep their batch", () => {
  const { product, recall } = aBatchOnSmall();
  editProduct(product.id, { options: { skinColour: ["fair", "dark"] } }, BY);
  setCounts(product, [6, 4]);
  expect(onSale(product)).toEqual([6, 4, 0, 0]);

  recall();
  expect(onSale(product)).toEqual([0, 0, 0, 0]);
});

test("a dropped size's units that were typed in again pass their batch on", () => {
  const { owner, product, recall } = aBatchOnSmall();
  editProduct(product.id, { options: { size: ["Travel", "L"] } }, BY);
  const place = () => placeStock(product.id, listUnplaced()[0].id, "counted", owner.id);
  expect(place).toThrow("No other count has been given these units");

  setCounts(product, [10]);
  place();
  expect(onSale(product)).toEqual([10, 0]);
  recall();
  expect(onSale(product)).toEqual([0, 0]);
});

test("a delivery that repeats only some of an earlier one is refused whole", () => {
  const [oil, soap] = [aProduct(), aProduct()];
  const by = { actorId: aUser().id, ledgerMark: ledgerMark() };
  const five = ({ stockItemId }) => ({ id: stockItemId, quantity: 5 });

  expect([receiveDelivery([five(oil)], by), receiveDelivery([five(oil)], by)]).toEqual([
    true,
    false,
  ]);
  expect(() => receiveDelivery([five(soap), five(oil)], by)).toThrow("You have received 5 of this");
  expect([onSale(oil), onSale(soap)]).toEqual([[15], [10]]);
});

test("more of a batch at another cost does not revalue what was there", () => {
  const [owner, product] = [aUser(), aProduct({ stock: 0 })];
  aBatch(product, owner, { number: "L1", quantity: 9, cost: naira(800) });
  aBatch(product, owner, { number: "L1", quantity: 1, cost: naira(2000) });
  expect(stockValue().atCost).toBe(naira(9200));
});

test("a waiting count says what was adjusted or set again after it", () => {
  const [oil, soap] = [aProduct(), aProduct({ name: "Soap" })];
  const by = { actorId: aUser().id };
  const rows = [oil, soap].map(({ stockItemId }) => ({ id: stockItemId, quantity: 7 }));
  recordCounted(rows, { ...by, ledgerMark: ledgerMark() });

  letTimePass(DAY);
  adjustStock(oil.stockItemId, { reason: "damaged", quantity: 3, note: "" }, by);
  setCount(soap.stockItemId, 6, by);
  expect(listDifferences()).toMatchObject({
    differences: [{ adjusted: -3, onHand: 7 }],
    overtaken: ["Soap"],
  });
});
