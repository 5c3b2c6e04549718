import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { CALLS } from "~/web/api/calls";
import { hashPassword } from "~/workflows/accounts/passwords";
import { aCode, aProduct, aUser, buy } from "../support/factories";
import { PASSWORD } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

/** The browser's copy of the manifest: importing the server's would open a shop. */
function readManifest() {
  const name = readdirSync("build/client/assets").find((file) => /^manifest-.*\.js$/.test(file));
  const script = readFileSync(`build/client/assets/${name}`, "utf8");
  return JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
}

const { routes } = readManifest();

const GUARDED = /^\/(admin|upload)(\/|\.|$)/;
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
  .filter(({ pattern, hasLoader, hasAction }) => GUARDED.test(pattern) && (hasLoader || hasAction));

/** The API is one route, so its own list of calls is walked too. */
const adminCalls = CALLS.filter(({ access, path }) => access === "admin" || GUARDED.test(path));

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
  pattern.replace(/:\w+\??|\{\w+\}|\*/g, pattern.includes("/orders/") ? orderId : "1");

/** Jobs, mail and the daily backup move by themselves. */
function everythingStored() {
  const tables = db.$client
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all();
  return tables
    .filter((name) => !["jobs", "outbox", "installation", "sqlite_sequence"].includes(name))
    .map((name) => [name, db.$client.prepare(`SELECT * FROM "${name}"`).all()]);
}

function expectTurnedAway({ headers, location, text }, request) {
  const sentTo = location ?? headers.get("X-Remix-Redirect");
  expect(sentTo, request).toMatch(/^\/login\?/);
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
  expect(adminCalls.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["/admin/orders", "/upload"]),
  );
  expect((await owner.get(addressOf("/admin/orders/:id"))).text).toContain(SECRET);
});

describe.each(["guest", "customer"])("a %s", (who) => {
  test.each(guarded)(
    "gets nothing from $id, and changes nothing",
    async ({ id, pattern, hasLoader, hasAction }) => {
      const { send, headers } = outsiders[who];
      const methods = [...(hasLoader ? ["GET"] : []), ...(hasAction ? WRITES : [])];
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
    },
  );

  test.each(adminCalls)("is refused $method /api$path", async ({ method, path }) => {
    const { send, headers } = outsiders[who];
    const before = everythingStored();

    for (const query of ["", `?_data=${encodeURIComponent("routes/api.$")}`]) {
      const { status, text } = await send(`/api${addressOf(path)}${query}`, {
        method,
        body: method === "GET" ? undefined : JSON.stringify({ status: "Delivered", role: "admin" }),
        headers: { Origin: shop.url, "Content-Type": "application/json", ...headers },
      });
      expect(status).toBe(who === "guest" ? 401 : 403);
      expect(Object.keys(JSON.parse(text))).toEqual(["message"]);
    }
    expect(everythingStored()).toEqual(before);
  });
});
