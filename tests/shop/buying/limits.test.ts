import { beforeEach, describe, expect, test } from "vitest";
import { transaction } from "~/db/connection";
import { addToCart } from "~/domain/cart/changes";
import { mergeGuestCart } from "~/domain/cart/merge";
import { viewCart } from "~/domain/cart/view";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { placeUnpaid, waysToPayLater } from "~/domain/orders/placing/pay-later";
import { countStaleOrders, releaseStaleOrder } from "~/domain/orders/placing/stale";
import { findOrder } from "~/domain/orders/view";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { claimedTransfers } from "~/domain/reports/money-owed";
import { openTasks } from "~/domain/reports/tasks";
import { onHand } from "~/domain/stock/ledger";
import { networkOf } from "~/domain/users/throttle";
import { DAY, HOUR } from "~/lib/clock";
import { alertOwner } from "~/workflows/health/alerts";
import { register } from "~/workflows/users/passwords";
import { aProduct, aUser, buy, checkOut, mailTo, putInCart } from "../../support/factories";
import { ADDRESS, PASSWORD } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { offerEveryWay, orderByChat, orderUnpaid } from "../../support/ways-to-pay";

const shop = withShop();
const [CARRIER, ELSEWHERE] = ["203.0.113.7", "203.0.113.8"];
let product;

beforeEach(() => {
  product = aProduct({ stock: 1000, price: 10_000 });
  offerEveryWay();
});

const times = (count, work) =>
  transaction(() => Array.from({ length: count }, (_, at) => work(at)));
const itemsOf = (quantity) => [{ variantId: product.variantId, quantity }];
const phoned = (index) => ({ address: { ...ADDRESS, phone: `+234803000${1000 + index}` } });

describe("unpaid units", () => {
  test("are ten for a buyer in a new shop, across orders, and the page says so first", () => {
    const customer = aUser();
    placeUnpaid(checkOut(customer, { items: itemsOf(7) }), "transfer");
    const second = checkOut(customer, { items: itemsOf(4) });

    const words = "at most 10 items at a time, and you have 7 waiting";
    expect(waysToPayLater(second).tooManyUnits).toContain(words);
    for (const way of ["transfer", "on-delivery"]) {
      expect(() => placeUnpaid(second, way)).toThrow(words);
    }
    placeUnpaid(checkOut(customer, { items: itemsOf(3) }), "on-delivery");
    expect(onHand(product.stockItemId)).toBe(990);
  });

  test("follow the owner's figure, and bind neither cards nor staff", async () => {
    await buy(shop.gateway, product, { quantity: 50 });
    orderByChat(product, { items: itemsOf(50) });
    offerEveryWay({ mostUnpaidUnits: 40 });
    placeUnpaid(checkOut(aUser(), { items: itemsOf(40) }), "transfer");
    expect(onHand(product.stockItemId)).toBe(860);
  });
});

describe("an order that holds stock and will not cancel itself", () => {
  let owner, customer, claimed;

  beforeEach(() => {
    [owner, customer] = [aUser({ role: "admin" }), aUser()];
    claimed = orderUnpaid("transfer", product, { customer });
    claimTransfer(claimed);
  });

  const raised = () => openTasks().find(({ label }) => label.includes("holding stock"))?.count;
  const alerts = () => mailTo(owner).filter((kind) => kind === "stale-orders-alert");

  test("is raised after a day's unchecked claim, or three days unshipped, and mailed daily", async () => {
    orderUnpaid("on-delivery", product, phoned(1));
    shipOrders([orderUnpaid("on-delivery", product, phoned(2))], {});
    letTimePass(23 * HOUR);
    expect(raised()).toBeUndefined();

    letTimePass(2 * HOUR);
    await alertOwner();
    await alertOwner();
    expect([raised(), alerts().length]).toEqual([1, 1]);

    letTimePass(2 * DAY);
    await alertOwner();
    expect([raised(), alerts().length]).toEqual([2, 2]);
  });

  test("is released once, however often the button is pressed", () => {
    letTimePass(2 * DAY);
    releaseStaleOrder(claimed, owner.id);
    releaseStaleOrder(claimed, owner.id);

    expect([findOrder(claimed).status, onHand(product.stockItemId)]).toEqual(["cancelled", 1000]);
    expect([countStaleOrders(), claimedTransfers().count]).toEqual([0, 0]);
    expect(mailTo(customer)).toEqual(["order-placed", "order-cancelled"]);
  });

  test("is kept if money has come since the page opened", () => {
    letTimePass(2 * DAY);
    confirmTransfer({ orderId: claimed, amount: 100, bankReference: "BANK 1" });
    expect(() => releaseStaleOrder(claimed, owner.id)).toThrow("has changed since");
    expect(findOrder(claimed).status).toBe("processing");
  });
});

describe("a crowd behind one network address", () => {
  test("can place 200 unpaid orders a day, not counting those that have shipped", () => {
    const place = (index, from = CARRIER) =>
      orderUnpaid("on-delivery", product, { from, ...phoned(index) });
    const [first] = times(200, place);
    expect(() => place(200)).toThrow("from your network");
    expect(findOrder(place(201, ELSEWHERE)).status).toBe("processing");

    shipOrders([first], {});
    expect(findOrder(place(202)).status).toBe("processing");
  });

  test("can leave 300 checkouts unpaid in an hour, not counting those that were paid", async () => {
    const open = (from) => checkOut(aUser(), { items: itemsOf(1), from });
    times(299, () => open(CARRIER));
    await buy(shop.gateway, product, { from: CARRIER });
    open(CARRIER);
    expect(() => open(CARRIER)).toThrow("from your network");
    expect(findOrder(open(ELSEWHERE)).status).toBe("checkout");

    letTimePass(HOUR);
    expect(findOrder(open(CARRIER)).status).toBe("checkout");
  });

  test("can open 300 accounts an hour, not counting those that have ordered", async () => {
    const [first] = times(300, () => aUser({ network: networkOf(CARRIER) }));
    const join = (name, from) =>
      register({ name, email: `${name}@example.com`, password: PASSWORD }, from);
    await expect(join("one", CARRIER)).rejects.toThrow("Too many new accounts");
    expect((await join("two", ELSEWHERE)).role).toBe("customer");

    await buy(shop.gateway, product, { customer: first });
    expect((await join("three", CARRIER)).role).toBe("customer");
  });
});

test("one buyer can leave 30 checkouts unpaid in an hour, and still return to the last", () => {
  const customer = aUser();
  const open = (index) => checkOut(customer, { items: itemsOf(1), ...phoned(index) });
  const last = times(30, open).at(-1);
  expect(() => open(30)).toThrow("many checkouts without paying");
  expect(open(29)).toBe(last);
});

test("a cart holds 100 different items, also when two carts are joined", () => {
  const customer = aUser();
  const [first] = times(100, () => {
    const one = aProduct();
    putInCart(customer, one);
    return one;
  });
  expect(() => putInCart(customer, product)).toThrow("at most 100 different items");
  putInCart(customer, first);

  addToCart({ guestId: "guest_one" }, itemsOf(1)[0]);
  expect(mergeGuestCart("guest_one", customer.id)).toEqual([product.name]);
  expect(viewCart({ userId: customer.id }).lines).toHaveLength(100);
});
