import { beforeEach, expect, test } from "vitest";
import { setExpiryMargin } from "~/domain/batches/expiry";
import { liftRecall, recallBatch } from "~/domain/batches/recall";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { askForAlert } from "~/domain/stock/alerts";
import { setCount } from "~/domain/stock/counts";
import { deleteUser } from "~/domain/users/changes";
import { personalData } from "~/domain/users/personal-data";
import { HOUR, MINUTE } from "~/lib/clock";
import { runDueJobs } from "~/workflows/jobs/loop";
import { aBatch } from "../../support/batches";
import { updateVariant, updateProduct } from "../../support/catalogue";
import { aProduct, aUser, buy, checkOut, mailTo, putInCart } from "../../support/factories";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();

let owner, shopper, product;
beforeEach(() => {
  owner = aUser({ role: "admin" });
  shopper = aUser();
  product = aProduct({ stock: 0, sizes: ["S", "L"] });
});

const count = (units) => setCount(product.stockItemId, units, { actorId: owner.id });
const ask = () => askForAlert(shopper.email, product.variantId);

async function lettersAfterAMinute() {
  letTimePass(MINUTE);
  await runDueJobs();
  return mailTo(shopper);
}

/** Each leaves the product sold out, and answers with what brings it back. */
const WAYS_BACK = {
  "a count": () => () => count(1),
  "a batch": () => () => aBatch(product, owner, { number: "A" }),
  "a count of its own": () => () => updateVariant(product.variantId, { stock: 1 }),
  async "a cancelled order"() {
    count(1);
    const order = await buy(shop.gateway, product);
    return () => cancelOrder(order, {});
  },
  "a lapsed hold"() {
    count(1);
    const rival = aUser();
    putInCart(rival, product);
    checkOut(rival);
    return () => letTimePass(HOUR);
  },
  "a lifted recall"() {
    const id = aBatch(product, owner, { number: "A" });
    recallBatch(id, owner.id);
    return () => liftRecall(id, owner.id);
  },
  "a smaller margin"() {
    aBatch(product, owner, { number: "A", days: 20 });
    setExpiryMargin(30, owner.id);
    return () => setExpiryMargin(5, owner.id);
  },
};

test.each(Object.keys(WAYS_BACK))("stock that returns by %s sends one email", async (way) => {
  const bringBack = await WAYS_BACK[way]();
  ask();
  ask();
  expect(await lettersAfterAMinute()).toEqual([]);
  bringBack();
  expect(await lettersAfterAMinute()).toEqual(["back-in-stock"]);
  count(0);
  count(9);
  expect(await lettersAfterAMinute()).toEqual(["back-in-stock"]);
});

test("no one is told of another variant, or of a draft", async () => {
  ask();
  updateVariant(product.variantIds[1], { stock: 3 });
  expect(await lettersAfterAMinute()).toEqual([]);
  updateProduct(product.id, { draft: true });
  count(1);
  expect(await lettersAfterAMinute()).toEqual([]);
});

test("asking is limited by address and by network, and needs something sold out", () => {
  for (let tries = 0; tries < 10; tries += 1) ask();
  expect(ask).toThrow("Too many attempts");

  const from = (index) => askForAlert(`${index}@example.com`, product.variantId, "127.0.0.1");
  for (let index = 0; index < 200; index += 1) from(index);
  expect(() => from(200)).toThrow("Too many attempts");
  expect(() => askForAlert(owner.email, aProduct().variantId)).toThrow("in stock now");
});

test("an alert is in its owner's data, and goes with their account", async () => {
  ask();
  expect(personalData(shopper).stockAlerts).toMatchObject([{ product: "Shea Butter (S)" }]);
  deleteUser(shopper.id);
  count(1);
  expect(await lettersAfterAMinute()).toEqual([]);
});
