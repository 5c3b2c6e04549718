import { beforeEach, describe, expect, test, vi } from "vitest";
import { db } from "~/db/connection";
import { listAudit } from "~/domain/audit-log";
import { putOnSale } from "~/domain/batches/clearance";
import { listExpiring, setExpiryMargin, worthWithin, writeOff } from "~/domain/batches/expiry";
import { flaggedOrders } from "~/domain/batches/flagged";
import { customersOf, emailCustomers, liftRecall, recallBatch } from "~/domain/batches/recall";
import { correctExpiry } from "~/domain/batches/receive";
import { getBatch, searchBatches } from "~/domain/batches/records";
import { repack } from "~/domain/batches/repack";
import { findProduct } from "~/domain/catalogue/detail";
import { newArrivals } from "~/domain/catalogue/listing/listing";
import { publishedVariants } from "~/domain/catalogue/priced-variants";
import { salesOf } from "~/domain/catalogue/sales";
import { stockBreaches } from "~/domain/consistency";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { countToPack, findParcels, pickList, shipOrders } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { orderLineRows } from "~/domain/orders/records";
import { findOrder } from "~/domain/orders/view";
import { adjustStock, ledgerMark, setCount } from "~/domain/stock/counts";
import { onHand } from "~/domain/stock/ledger";
import { lookForChanges } from "~/domain/storefront/changes";
import { watch } from "~/domain/storefront/watch";
import { SHARED_PRICE } from "~/lib/catalogue/sale-prices";
import { DAY, MINUTE } from "~/lib/clock";
import { finishBulkSteps } from "~/workflows/bulk-changes";
import { confirmPayment } from "~/workflows/payments/confirm";
import { aBatch, afterDays } from "../../support/batches";
import { updateVariant, updateProduct } from "../../support/catalogue";
import {
  aProduct,
  aUser,
  buy,
  checkOut,
  mailTo,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { refund, unitsOf } from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const PAGE = { page: 1, size: 25 };

let owner, product;
beforeEach(() => {
  owner = aUser({ role: "admin" });
  product = aProduct({ stock: 0, sizes: ["S", "L"] });
});

const receive = (fields) => aBatch(product, owner, fields);
const sell = (quantity, customer) => buy(shop.gateway, product, { quantity, customer });
const left = (...ids) => ids.map((id) => getBatch(id).units);
const available = () => findProduct(product.slug).variants[0].available;
const packed = (id) => findOrder(id).lines[0].batches.map((one) => [one.number, one.quantity]);
const by = () => ({ actorId: owner.id, ledgerMark: ledgerMark() });

describe("receiving", () => {
  test("a number is one batch whatever its case, and a form sent twice adds once", () => {
    const mark = ledgerMark();
    const id = receive({ number: "ab 1", ledgerMark: mark });
    receive({ number: "ab 1", ledgerMark: mark });
    expect(left(id)).toEqual([5]);
    expect(receive({ number: "AB1" })).toBe(id);
    expect(left(id)).toEqual([10]);
  });

  test("another expiry for a known batch, a past one and a recalled batch are refused", () => {
    const id = receive({ number: "A" });
    expect(() => receive({ number: "A", days: 7 })).toThrow("is recorded as best before");
    expect(() => receive({ number: "B", days: -1 })).toThrow("has passed");
    recallBatch(id, owner.id);
    expect(() => receive({ number: "A" })).toThrow("has been recalled");
    expect(onHand(product.stockItemId)).toBe(5);
  });

  test("stock on hand can be given its batch without being counted twice", () => {
    setCount(product.stockItemId, 7, by());
    const id = receive({ number: "A", alreadyCounted: true });
    expect([onHand(product.stockItemId), ...left(id)]).toEqual([7, 5]);
    expect(() => receive({ number: "B", alreadyCounted: true })).toThrow("only 2 without a batch");
  });
});

describe("selling", () => {
  test("the earliest expiry goes first, stock without a batch last, and each comes back", async () => {
    setCount(product.stockItemId, 4, by());
    const late = receive({ number: "LATE", days: 200, quantity: 2 });
    const soon = receive({ number: "SOON", days: 20, quantity: 2 });
    expect(findProduct(product.slug).variants[0].expiresAt).toBe(afterDays(20));

    const [first, second] = [await sell(3), await sell(2)];
    expect(packed(first)).toEqual([
      ["SOON", 2],
      ["LATE", 1],
    ]);
    expect(packed(second)).toEqual([["LATE", 1]]);
    expect(pickList(findParcels([first, second]))[0].batches).toMatchObject([
      { number: "SOON", quantity: 2 },
      { number: "LATE", quantity: 2 },
    ]);

    cancelOrder(first, {});
    cancelOrder(second, {});
    expect([...left(soon, late), onHand(product.stockItemId)]).toEqual([2, 2, 8]);
  });

  test("a return finds its batch after the variant has been given a count of its own", async () => {
    const id = receive({ number: "A" });
    const order = await sell(2);
    updateVariant(product.variantId, { stock: 3 });
    cancelOrder(order, {});
    expect([...left(id), available()]).toEqual([5, 5]);
    recallBatch(id, owner.id);
    expect(available()).toBe(0);
  });

  test("a line with no cost of its own takes that of its batches", async () => {
    receive({ number: "A", quantity: 1, cost: 100 });
    receive({ number: "B", quantity: 2, cost: 200, days: 101 });
    receive({ number: "C", quantity: 1, days: 102 });
    expect(orderLineRows(await sell(2))[0].cost).toBe(150);
    expect(orderLineRows(await sell(2))[0].cost).toBeNull();
  });

  test("and that of its new batch when it is repacked", async () => {
    receive({ number: "A", cost: 100 });
    const portions = [{ batchId: receive({ number: "B", cost: 300, days: 101 }), quantity: 2 }];
    const id = await sell(2);
    repack(id, [{ id: orderLineRows(id)[0].id, portions }], owner.id);
    expect(orderLineRows(id)[0].cost).toBe(300);
  });

  test("an order whose batch expires while it waits is held back", async () => {
    receive({ number: "A", days: 1 });
    const id = await sell(1);
    expect(countToPack("ready")).toBe(1);
    letTimePass(2 * DAY);
    expect([countToPack("ready"), countToPack("waiting")]).toEqual([0, 1]);
    expect(() => shipOrders([id], {})).toThrow("recalled or expired");
  });

  test.each([0, 10])("with a margin of %i days, the clock alone stops a batch", (margin) => {
    setExpiryMargin(margin, owner.id);
    receive({ number: "A", days: 30 });
    const stop = afterDays(30 - margin);

    vi.setSystemTime(stop - 1);
    expect([available(), newArrivals()[0].soldOut]).toEqual([5, false]);
    lookForChanges();
    const cached = watch(newArrivals);

    vi.setSystemTime(stop);
    lookForChanges();
    expect(cached.isCurrent()).toBe(false);
    expect([available(), newArrivals()[0].soldOut]).toEqual([0, true]);
    expect(() => putInCart(aUser(), product)).toThrow("Out of stock");
    expect(onHand(product.stockItemId)).toBe(5);
  });

  test("a batch that expires while it is held is not sold, and the money is owed back", async () => {
    const id = receive({ number: "A", days: 1 });
    vi.setSystemTime(afterDays(1) - MINUTE);
    const customer = aUser();
    putInCart(customer, product);
    const order = checkOut(customer);
    const reference = await startPaying(order);

    letTimePass(2 * MINUTE);
    await shop.gateway.pay(reference);
    expect(await confirmPayment(reference)).toBe("unusable");
    expect(left(id)).toEqual([5]);
  });

  test("a mistyped expiry can be corrected", () => {
    const id = receive({ number: "A", days: 0 });
    letTimePass(DAY);
    correctExpiry(id, afterDays(300), owner.id);
    expect(available()).toBe(5);
  });
});

describe("counting", () => {
  test("a lower count comes out of unbatched stock, then good batches, then stopped ones", () => {
    setCount(product.stockItemId, 2, by());
    const [old, good] = [receive({ number: "OLD", days: 0 }), receive({ number: "GOOD" })];
    letTimePass(DAY);

    const counted = (count) => (setCount(product.stockItemId, count, by()), left(old, good));
    expect([counted(10), counted(7), counted(3), counted(0)]).toEqual([
      [5, 5],
      [5, 2],
      [3, 0],
      [0, 0],
    ]);
    expect(stockBreaches()).toEqual([]);
  });

  test("a loss spread over batches and sent twice is taken once", () => {
    const ids = [receive({ number: "A", days: 9 }), receive({ number: "B" })];
    const form = by();
    adjustStock(product.stockItemId, { reason: "damaged", quantity: 7, note: "" }, form);
    adjustStock(product.stockItemId, { reason: "damaged", quantity: 7, note: "" }, form);
    expect(left(...ids)).toEqual([0, 3]);
  });

  test("one batch can be counted, but not another product's", () => {
    const ids = [receive({ number: "A", days: 9 }), receive({ number: "B" })];
    const count = (batchId) =>
      adjustStock(product.stockItemId, { reason: "count", quantity: 1, note: "", batchId }, by());
    count(ids[1]);
    expect(left(...ids)).toEqual([5, 1]);
    expect(() => count(aBatch(aProduct(), owner, { number: "B" }))).toThrow("Choose one of");
  });

  test("the doctor notices batches that disagree with the ledger", () => {
    receive({ number: "A" });
    db.$client.exec("UPDATE batch_counts SET on_hand = 6");
    expect(stockBreaches()).toEqual([
      "batches whose count is not the sum of their movements: A",
      `stock items with more in batches than on hand: ${product.stockItemId}`,
    ]);
  });
});

describe("the expiry view", () => {
  test("each window has its batches and their worth", () => {
    for (const days of [0, 31, 32, 91, 92]) receive({ number: `D${days}`, days, cost: naira(100) });
    letTimePass(DAY);
    const numbers = (window) => listExpiring(window, PAGE).items.map(({ number }) => number);

    expect(["stopped", "30", "60", "90"].map(numbers)).toEqual([
      ["D0"],
      ["D31"],
      ["D31", "D32"],
      ["D31", "D32", "D91"],
    ]);
    expect(worthWithin("60")).toEqual({ units: 10, atCost: naira(1000), atPrice: naira(50_000) });
  });

  test("writing off empties that batch alone, once, and is logged", () => {
    const ids = [receive({ number: "A" }), receive({ number: "B" })];
    expect([writeOff(ids[1], owner.id), writeOff(ids[1], owner.id)]).toEqual([5, 0]);
    expect(left(...ids)).toEqual([5, 0]);
    expect(listAudit({}, PAGE).items[0].message).toContain("10 → 5 (written-off: batch B)");
  });

  test("a sale that is planned for later is not overwritten", () => {
    updateProduct(product.id, { salePrice: naira(4000), saleStartsAt: afterDays(3) });
    putOnSale(receive({ number: "A" }), 10, owner.id);
    expect(salesOf(product.id).map(({ prices }) => prices[SHARED_PRICE])).toEqual([
      naira(4500),
      naira(4000),
    ]);
  });

  test("a sale cuts each variant from its own price, and never raises one", () => {
    updateVariant(product.variantIds[1], { price: naira(9000) });
    const id = receive({ number: "A" });
    putOnSale(id, 30, owner.id);
    expect(() => putOnSale(id, 10, owner.id)).toThrow("already sells at that price or less");
    expect(publishedVariants(product.id).map(({ price }) => price)).toEqual([
      naira(3500),
      naira(6300),
    ]);
  });
});

describe("a recall", () => {
  let bad, good, twice, delivered, waiting;
  beforeEach(async () => {
    bad = receive({ number: "BAD", days: 50 });
    good = receive({ number: "GOOD" });
    twice = aUser();
    delivered = await sell(2, twice);
    setOrderStatus(delivered, "delivered");
    cancelOrder(await sell(1), {});
    waiting = await sell(1, twice);
    recallBatch(bad, owner.id);
  });

  const repackFrom = (id, batchId, quantity = 1) =>
    repack(id, [{ id: orderLineRows(id)[0].id, portions: [{ batchId, quantity }] }], owner.id);

  test("stops the sale, holds back unshipped orders and lists who has the batch", async () => {
    expect(available()).toBe(5);
    expect(packed(await sell(1))).toEqual([["GOOD", 1]]);
    expect([flaggedOrders(), countToPack("waiting")]).toEqual([[waiting], 1]);
    expect(customersOf(bad)).toMatchObject([
      { id: waiting, units: 1, email: twice.email },
      { id: delivered, units: 2, phone: expect.stringMatching(/^\+234/) },
    ]);
  });

  test("keeps a parcel from shipping, but not from being recorded as having arrived", () => {
    expect(() => setOrderStatus(waiting, "shipped")).toThrow("Pack another one first");
    setOrderStatus(waiting, "delivered", owner.id);
    expect(listAudit({}, PAGE).items[0].message).toContain("delivered with a recalled");
    expect(customersOf(bad).map(({ id }) => id)).toContain(waiting);
  });

  test("no longer holds an order whose recalled item has been refunded", async () => {
    await refund(waiting, { part: unitsOf(waiting, 1) });
    expect(flaggedOrders()).toEqual([]);
  });

  test("leaves another product's batch of that number alone, and can be lifted", () => {
    aBatch(aProduct(), owner, { number: "BAD" });
    expect(searchBatches(" bad", PAGE).items.map(({ state }) => state)).toEqual([
      "recalled",
      "good",
    ]);
    liftRecall(bad, owner.id);
    expect([available(), flaggedOrders()]).toEqual([7, []]);
  });

  test("emails each buyer once", async () => {
    expect(() => emailCustomers(good, "Stop", owner.id)).toThrow("Recall the batch first");
    expect(emailCustomers(bad, "Stop", owner.id)).toBe(1);
    expect(() => emailCustomers(bad, "Stop", owner.id)).toThrow("already been sent");
    await finishBulkSteps();
    expect(mailTo(twice).filter((kind) => kind === "batch-recalled")).toHaveLength(1);
  });

  test("ends for an order that is repacked, and the packer cannot go back to it", () => {
    repackFrom(waiting, good);
    repackFrom(waiting, good);
    expect([packed(waiting), left(bad, good), flaggedOrders()]).toEqual([
      [["GOOD", 1]],
      [3, 4],
      [],
    ]);
    expect(customersOf(bad).map(({ id }) => id)).toEqual([delivered]);

    expect(() => repackFrom(waiting, bad)).toThrow("too few that can be sold");
    expect(() => repackFrom(waiting, good, 2)).toThrow("must add up to 1");
    expect(() => repackFrom(delivered, good, 2)).toThrow("only until the order ships");
    cancelOrder(waiting, {});
    expect(left(bad, good)).toEqual([3, 5]);
  });
});
