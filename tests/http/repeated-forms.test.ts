import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { beforeAll, expect, test } from "vitest";
import { listZones } from "~/domain/pricing/delivery";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

const ADD = "/admin/delivery/add";
const aPoint = (name) => ({ name, fee: "0", days: "1", pickup: "on" });
const stored = (name) => listZones().filter((zone) => zone.name === name);

let owner;
beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
});

const send = (fields, key) => owner.post(ADD, fields, { "Idempotency-Key": key });

/** Sends a form's first bytes, or all of them, and leaves its connection to the test. */
async function start(fields, key, bytes) {
  const body = String(new URLSearchParams(fields));
  const headers = {
    Origin: shop.url,
    Cookie: [...owner.cookies].map((pair) => pair.join("=")).join("; "),
    "Content-Type": "application/x-www-form-urlencoded",
    "Content-Length": body.length,
    "Idempotency-Key": key,
    Expect: "100-continue",
  };
  const sent = request(shop.url + ADD, { method: "POST", headers }).on("error", () => undefined);
  // Proof that the shop has this form, or a repeat on an open connection could overtake it.
  await once(sent, "continue");
  await new Promise((done) => sent.write(body.slice(0, bytes), done));
  return sent;
}

test("a form that is sent again, even at once, is acted on once and answered alike", async () => {
  const key = randomUUID();
  const answers = await Promise.all([1, 2, 3].map(() => send(aPoint("Stall"), key)));
  expect(answers.map(({ status }) => status)).toEqual([303, 303, 303]);
  expect(stored("Stall")).toHaveLength(1);

  await send(aPoint("Stall"), randomUUID());
  expect(stored("Stall")).toHaveLength(2);
});

test("a form whose connection dropped before its answer is acted on once", async () => {
  const key = randomUUID();
  (await start(aPoint("Kiosk"), key)).destroy();
  expect((await send(aPoint("Kiosk"), key)).status).toBe(303);
  expect(stored("Kiosk")).toHaveLength(1);
});

test("a form that stalled halfway does not hold up its repeat", async () => {
  const key = randomUUID();
  const stalled = await start(aPoint("Salon"), key, 25);
  const dropped = once(stalled, "error");

  expect((await send(aPoint("Salon"), key)).status).toBe(303);
  await dropped;
  expect(stored("Salon")).toMatchObject([{ pickup: true }]);
});

test("a refusal is not remembered", async () => {
  const key = randomUUID();
  expect((await send({ ...aPoint("Van"), fee: "some" }, key)).status).toBe(400);
  expect((await send(aPoint("Van"), key)).status).toBe(303);
});
