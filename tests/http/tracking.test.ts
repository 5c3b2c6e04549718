import { beforeAll, beforeEach, expect, test } from "vitest";
import { db } from "~/db/connection";
import { throttles } from "~/db/schema";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { NO_ACTOR } from "~/lib/audit";
import { aProduct, aUser, buy, checkOut } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { offerEveryWay, orderUnpaid } from "../support/ways-to-pay";

const shop = withServedShop();
const PHONE = "0802 123 4567";
const OTHER_PHONE = "0802 999 0000";
let product, order;

beforeAll(async () => {
  offerEveryWay();
  product = aProduct();
  order = findOrder(await buy(shop.gateway, product));
});

beforeEach(() => void db.delete(throttles).run());

const track = (orderNumber, phone) => visitor(shop).post("/track", { orderNumber, phone });

test("the number and phone, however they are typed, show progress and nothing personal", async () => {
  const answer = await track(` #${order.number.toLowerCase()}`, PHONE);
  expect(wordsOf(answer)).toMatch(/Processing.*Order placed.*Estimated delivery/);

  const { id, linkToken, email } = order;
  const { lastName, address, city } = ADDRESS;
  for (const secret of [id, linkToken, email, lastName, address, city, product.name, "5,000"]) {
    expect(answer.text).not.toContain(secret);
  }

  setOrderStatus(id, "delivered", NO_ACTOR);
  const delivered = wordsOf(await track(`Order #${order.number}`, "+234 802 123 4567"));
  expect(delivered).toContain(`Order #${order.number} Delivered`);
  expect(delivered).not.toContain("Estimated");
});

test.each([
  ["transfer", "We have yet to confirm payment"],
  ["on-delivery", "Estimated delivery"],
])("an unpaid order by %s says: %s", async (method, words) => {
  const { number } = findOrder(orderUnpaid(method, product));
  expect(wordsOf(await track(number, PHONE))).toContain(words);
});

test("a wrong number, a wrong phone and an unpaid checkout get the same answer", async () => {
  const items = [{ variantId: product.variantId, quantity: 1 }];
  const checkout = findOrder(checkOut(aUser(), { items }));
  const [first, ...others] = [
    await track("ZZZZZZ", PHONE),
    await track(order.number, OTHER_PHONE),
    await track(checkout.number, PHONE),
  ].map((answer) => [answer.status, wordsOf(answer)]);

  expect(first[1]).toContain("We found no order with that number and phone");
  expect(others).toEqual([first, first]);
});

test.each([
  ["phones for one number", (guess) => track(order.number, `0802 999 000${guess}`)],
  ["numbers for one phone", (guess) => track(`ZZZZZ${guess}`, PHONE)],
])("after ten wrong %s, even the right one must wait", async (_, miss) => {
  for (let guess = 0; guess < 10; guess += 1) await miss(guess);
  const answer = await track(order.number, PHONE);
  expect([answer.status, wordsOf(answer)]).toEqual([429, expect.stringContaining("Too many")]);
});

test("looking often at one's own order is never throttled", async () => {
  for (let look = 0; look < 12; look += 1) {
    expect((await track(order.number, PHONE)).status).toBe(200);
  }
});
