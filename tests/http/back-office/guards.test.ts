import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { findOrder } from "~/domain/orders/view";
import { setDuties } from "~/domain/users/grants";
import { NO_ACTOR } from "~/lib/audit";
import { GRANTS } from "~/lib/permissions";
import { CALLS } from "~/web/api/calls";
import { sendRefund } from "~/workflows/payments/refund";
import { hashPassword } from "~/workflows/users/passwords";
import { updateVariant } from "../../support/catalogue";
import { aCode, aProduct, aUser, buy } from "../../support/factories";
import { builtRoutes } from "../../support/routes";
import { PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();

const GUARDED = /^\/(admin|upload)(\/|\.|$)/;
const WRITES = ["POST", "PUT", "PATCH", "DELETE"];
const SECRET = "Only For The Owner";

const COST = 123_457;

/** All that staff are let into. Any other route of the back office, however new, must refuse them. */
const FOR_STAFF = [
  "/admin/two-step",
  "/admin/more",
  "/admin/search",
  "/admin/counter",
  "/admin/counter/:id",
  "/admin/counter/takings",
  "/admin/new-order",
  "/admin/new-order/:id",
  "/admin/customers",
  "/admin/customers/new",
  "/admin/customers/:id",
  "/admin/orders",
  "/admin/orders/:id",
  "/admin/orders/:id/address",
  "/admin/orders/:id/batches",
  "/admin/orders/:id/cash",
  "/admin/orders/:id/change",
  "/admin/orders/:id/credit-notes/:creditId",
  "/admin/orders/:id/credit-notes/:creditId/undo",
  "/admin/orders/:id/invoice",
  "/admin/orders/:id/packing-slip",
  "/admin/orders/:id/refused",
  "/admin/orders/:id/return",
  "/admin/orders/:id/rider",
  "/admin/orders/:id/status",
  "/admin/refills",
  "/admin/unfinished",
  "/admin/stock/count",
  "/admin/packing",
  "/admin/packing/pick-list",
  "/admin/packing/slips",
  "/admin/packing/not-ready",
];

const guarded = builtRoutes().filter(
  ({ pattern, hasLoader, hasAction }) => GUARDED.test(pattern) && (hasLoader || hasAction),
);

/** The API is one route, so its own list of calls is walked too. */
const adminCalls = CALLS.filter(({ access, path }) => access === "admin" || GUARDED.test(path));

let orderId, owner;
const outsiders = {};

async function loggedIn({ email }) {
  const login = { email, password: PASSWORD };
  const user = visitor(shop);
  expect((await user.logIn(login)).status).toBe(303);
  const { text } = await user.send("/api/users/login", {
    method: "POST",
    headers: { "Content-Type": "application/json", Origin: shop.url },
    body: JSON.stringify(login),
  });
  return { ...user, headers: { Authorization: `Bearer ${JSON.parse(text).token}` } };
}

beforeAll(async () => {
  const product = aProduct({ name: SECRET });
  updateVariant(product.variantId, { cost: COST });
  aCode({ percent: 10 });
  const customer = aUser({ name: SECRET, passwordHash: await hashPassword(PASSWORD) });
  orderId = await buy(shop.gateway, product, { customer });
  // It gives the order a credit note.
  await sendRefund({ orderId, part: { extra: 10_000 }, actorId: NO_ACTOR });

  // The customer is the order's own buyer, with both a session and a token.
  outsiders.customer = await loggedIn(customer);
  outsiders.staff = await loggedIn(
    aUser({ role: "staff", passwordHash: await hashPassword(PASSWORD) }),
  );
  outsiders.guest = { ...visitor(shop), headers: {} };

  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

/** With an id that exists, so that "not found" cannot pass for a guard. */
const addressOf = (pattern) =>
  pattern
    .replace(":creditId", "1")
    .replace(/:\w+\??|\{\w+\}|\*/g, /(orders?|counter)\//.test(pattern) ? orderId : "1");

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

function expectForbidden({ status, text }, request) {
  expect(status, request).toBe(403);
  expect(text, request).not.toContain(SECRET);
}

test("the walk finds the back office, which does answer its owner", async () => {
  expect(guarded.map(({ pattern }) => pattern)).toEqual(
    expect.arrayContaining([
      "/admin",
      "/admin/orders/:id",
      "/admin/payments/:id/refund",
      "/admin/import/export",
      "/admin/reprice/:id/undo",
      "/upload",
    ]),
  );
  expect(adminCalls.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["/admin/orders", "/upload"]),
  );
  expect((await owner.get(addressOf("/admin/orders/:id"))).text).toContain(SECRET);
});

// "/admin" is the layout that staff share, and the dashboard, which sends them on to their queue.
const ownersAlone = guarded.filter(({ pattern }) => !["/admin", ...FOR_STAFF].includes(pattern));

describe.each([
  { who: "guest", closed: guarded, expectRefusal: expectTurnedAway },
  { who: "customer", closed: guarded, expectRefusal: expectTurnedAway },
  { who: "staff", closed: ownersAlone, expectRefusal: expectForbidden },
])("$who", ({ who, closed, expectRefusal }) => {
  test.each(closed)(
    "gets nothing from $id, and changes nothing",
    async ({ id, pattern, index: isIndex, hasLoader, hasAction }) => {
      const { send, headers } = outsiders[who];
      const methods = [...(hasLoader ? ["GET"] : []), ...(hasAction ? WRITES : [])];
      const before = everythingStored();

      for (const method of methods) {
        // `_data` runs one loader alone, without its parents.
        for (const query of ["", `?_data=${encodeURIComponent(id)}`]) {
          const index = isIndex ? `${query ? "&" : "?"}index` : "";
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
          expectRefusal(answer, `${method} ${path}`);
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

describe("staff, where they are let in,", () => {
  test.each(FOR_STAFF)("read %s with no cost or fee in its data", async (pattern) => {
    const { id } = guarded.find((route) => route.pattern === pattern);
    const query = new URLSearchParams({
      _data: id,
      order: orderId,
      "units.v1": "1",
      search: "owner",
    });
    const { status, headers, text } = await outsiders.staff.get(`${addressOf(pattern)}?${query}`);

    expect(status).toBeLessThan(400);
    expect(headers.get("X-Remix-Redirect") ?? "").not.toContain("/login");
    expect(text).not.toMatch(new RegExp(`"cost"|"fee":[1-9]|:${COST}\\b`));
  });

  test("get a menu of those pages alone, and their queue for a dashboard", async () => {
    const { get, post } = outsiders.staff;
    const pages = await Promise.all(["/admin/counter", "/admin/more"].map((path) => get(path)));
    const menu =
      pages.map(({ text }) => text.match(/<header.*?<\/header>/s)[0]).join() + pages[1].text;
    const links = [...menu.matchAll(/href="(\/admin\/[^"]*)"/g)].map(([, path]) => path);
    expect(links).toContain("/admin/new-order");
    expect(FOR_STAFF).toEqual(expect.arrayContaining(links));

    const dashboard = await get(`/admin?_data=${encodeURIComponent("routes/admin+/index")}`);
    expect([dashboard.headers.get("X-Remix-Redirect"), dashboard.text]).toEqual([
      "/admin/packing",
      "",
    ]);
    expect((await post("/admin?index")).status).toBe(403);
  });

  test("see no way to refund, delete or cancel an order, and cannot do so unasked", async () => {
    const { get, post } = outsiders.staff;
    const here = addressOf("/admin/orders/:id");
    const before = everythingStored();

    expect((await get(here)).text).not.toMatch(/href="[^"]*\/(refund|delete|cancel|transfer)\b/);
    expect((await post(here, { intent: "restore" })).status).toBe(403);
    const { location } = await post(here, { intent: "status", status: "cancelled" });
    expect((await post(location)).status).toBe(403);
    expect(everythingStored()).toEqual(before);
  });

  test("are asked before an unpaid order leaves from its own screen", async () => {
    const { post } = outsiders.staff;
    const units = { [`units.v${aProduct().variantId}`]: "1" };
    const typed = { formId: "one", phone: "0802 123 4567", channel: "phone", method: "paystack" };
    const id = (await post("/admin/new-order?index", { ...typed, ...units })).location
      .split("/")
      .pop();

    const { location } = await post(`/admin/orders/${id}`, { intent: "delivered" });
    expect(findOrder(id).status).toBe("processing");
    await post(location, { intent: "all" });
    expect(findOrder(id).status).toBe("delivered");
  });
});

describe("each tick opens its own pages to a member of staff, and no others:", () => {
  const OPENED = {
    "confirm-transfers": [
      "/admin/orders/:id/transfer",
      ...guarded
        .map(({ pattern }) => pattern)
        .filter((one) => /payments\/(transfers|statement)/.test(one)),
    ],
    "count-stock": ["/admin/stock/count"],
    "cancel-orders": ["/admin/orders/:id/cancel"],
    "lower-orders": [],
    "give-discounts": [],
  };
  const withLoaders = guarded.filter(({ hasLoader, pattern }) => hasLoader && pattern !== "/admin");
  const forAll = FOR_STAFF.filter((pattern) => pattern !== "/admin/stock/count");

  test.each(Object.keys(GRANTS))("%s", async (grant) => {
    const user = aUser({ role: "staff", passwordHash: await hashPassword(PASSWORD) });
    setDuties(user.id, { grants: [grant] }, NO_ACTOR);
    const { get } = await loggedIn(user);

    const open = [];
    for (const { id, pattern } of withLoaders.filter((one) => !forAll.includes(one.pattern))) {
      const { status } = await get(`${addressOf(pattern)}?_data=${encodeURIComponent(id)}`);
      if (status !== 403) open.push(pattern);
    }
    expect(open.sort()).toEqual(OPENED[grant].sort());
  });
});
