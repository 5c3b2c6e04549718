import { resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { findOrder } from "~/domain/orders/view";
import { hashPassword } from "~/workflows/accounts/passwords";
import { aCode, aProduct, aUser, buy } from "../support/factories";
import { PASSWORD } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();
const { routes } = await import(/* @vite-ignore */ resolve("build/server/index.js"));

const GUARDED = /^\/(admin|upload|api\/admin|api\/upload)(\/|\.|$)/;
const WRITES = ["POST", "PUT", "PATCH", "DELETE"];
const SECRET = "Only For The Owner";

const pathOf = (route) => (route ? `${pathOf(routes[route.parentId])}/${route.path ?? ""}` : "");

/** Every loader and action of the back office, read from the build so that none can be forgotten. */
const guarded = Object.values(routes)
  .map((route) => ({
    ...route,
    pattern: pathOf(route)
      .replace(/\/+/g, "/")
      .replace(/(.)\/$/, "$1"),
  }))
  .filter(({ pattern, module }) => GUARDED.test(pattern) && (module.loader || module.action));

let orderId, owner;
const outsiders = {};

beforeAll(async () => {
  const product = aProduct({ name: SECRET });
  aCode({ percent: 10 });
  const buyer = aUser({ name: SECRET, passwordHash: await hashPassword(PASSWORD) });
  orderId = await buy(shop.gateway, product, { buyer });

  // The customer is the order's own buyer, with both a session and a token.
  const login = { email: buyer.email, password: PASSWORD };
  const customer = visitor(shop);
  expect((await customer.logIn(login)).status).toBe(303);
  const { text } = await customer.send("/api/users/login", {
    method: "POST",
    headers: { "Content-Type": "application/json", Origin: shop.url },
    body: JSON.stringify(login),
  });
  outsiders.customer = {
    ...customer,
    headers: { Authorization: `Bearer ${JSON.parse(text).token}` },
  };
  outsiders.guest = { ...visitor(shop), headers: {} };

  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

/** With an id that exists, so that "not found" cannot pass for a guard. */
const addressOf = (pattern) =>
  pattern.replace(/:\w+\??|\*/g, pattern.includes("/orders/") ? orderId : "1");

/** Jobs and mail move by themselves. */
function everythingStored() {
  const tables = db.$client
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all();
  return tables
    .filter((name) => !["jobs", "outbox", "installation", "sqlite_sequence"].includes(name))
    .map((name) => [name, db.$client.prepare(`SELECT * FROM "${name}"`).all()]);
}

function expectTurnedAway({ status, headers, location, text }, request) {
  const sentTo = location ?? headers.get("X-Remix-Redirect");
  if (request.includes(" /api/")) expect([401, 403, 405], request).toContain(status);
  else expect(sentTo, request).toMatch(/^\/login\?/);
  expect(text, request).not.toContain(SECRET);
  expect(text.length, request).toBeLessThan(200);
}

test("the walk finds the back office, which does answer its owner", async () => {
  expect(guarded.map(({ pattern }) => pattern)).toEqual(
    expect.arrayContaining([
      "/admin",
      "/admin/orders/:id",
      "/admin/payments/:id/refund",
      "/upload",
    ]),
  );
  expect(guarded.some(({ pattern }) => pattern.startsWith("/api/admin"))).toBe(true);
  expect((await owner.get(addressOf("/admin/orders/:id"))).text).toContain(SECRET);
});

describe.each(["guest", "customer"])("a %s", (who) => {
  test.each(guarded)(
    "gets nothing from $id, and changes nothing",
    async ({ id, pattern, module }) => {
      const { send, headers } = outsiders[who];
      const methods = [...(module.loader ? ["GET"] : []), ...(module.action ? WRITES : [])];
      const before = everythingStored();

      for (const method of methods) {
        // `_data` runs one loader alone, without its parents.
        for (const query of ["", `?_data=${encodeURIComponent(id)}`]) {
          const index = routes[id].index ? `${query ? "&" : "?"}index` : "";
          const path = addressOf(pattern) + query + index;
          const body =
            method === "GET"
              ? undefined
              : new URLSearchParams({ status: "delivered", role: "admin" });
          const answer = await send(path, {
            method,
            body,
            headers: { Origin: shop.url, ...headers },
          });
          expectTurnedAway(answer, `${method} ${path}`);
        }
      }
      expect(everythingStored()).toEqual(before);
      expect(findOrder(orderId).status).toBe("processing");
    },
  );
});
