import { beforeEach, expect, test, vi } from "vitest";
import { db } from "~/db/connection";
import { findCategory } from "~/domain/catalogue/categories";
import { takingsOn } from "~/domain/counter/takings";
import { issueToken } from "~/domain/users/tokens";
import { loader as home } from "~/routes/_shop+/index";
import { answerApi } from "~/web/api/answer";
import { counterScreen } from "~/web/back-office/counter";
import { entryScreen } from "~/web/back-office/order-entry";
import { listingPage } from "~/web/storefront/listing-page";
import { loadProductPage } from "~/web/storefront/product-page";
import { aProduct, aUser, buy } from "../support/factories";
import { withShop } from "../support/shop";
import { orderByChat } from "../support/ways-to-pay";

const shop = withShop();

const GROWING = /^SCAN (products|variants|orders|order_\w+|payments|stock_\w+|cart\w+|users|jobs)$/;

const at = (path, init) => new Request(`http://127.0.0.1:3000${path}`, init);

let products;
beforeEach(() => {
  const fields = { sizes: ["50 ml", "100 ml"], categoryId: findCategory("face-cream").id };
  products = Array.from({ length: 60 }, (_, n) => aProduct({ name: `Shea ${n}`, ...fields }));
});

/** Every statement that SQLite runs during the work, with its values. A savepoint is no query. */
async function queriesOf(work) {
  const statement = Object.getPrototypeOf(db.$client.prepare("SELECT 1"));
  const spies = ["get", "all", "run"].map((name) => vi.spyOn(statement, name));
  try {
    await work();
    const runs = spies.flatMap(({ mock }) =>
      mock.calls.map((values, call) => ({ statement: mock.contexts[call], values })),
    );
    // The practice gateway has a database of its own.
    return runs
      .filter(({ statement }) => statement.database === db.$client)
      .filter(({ statement }) => !/^(SAVEPOINT|RELEASE)/.test(statement.source))
      .map(({ statement, values }) => ({ source: statement.source, values }));
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

function readsAWholeTable({ source, values }) {
  // An insert's plan lists checks of foreign keys that never run.
  if (source.startsWith("insert")) return false;
  const plan = db.$client.prepare(`EXPLAIN QUERY PLAN ${source}`).all(...values);
  return plan.some(({ detail }) => GROWING.test(detail));
}

async function callApi(path, init) {
  expect((await answerApi(at(`/api${path}`, init), {})).status).toBe(200);
}

function addThroughApi() {
  const headers = { Authorization: `Bearer ${issueToken("api", aUser().id)}` };
  const body = JSON.stringify({ productId: products[0].id, size: "50 ml" });
  return callApi("/cart", { method: "POST", headers, body });
}

const listing = (query) => () => listingPage(at(`/collections/all?${query}`), "all");

test.each([
  ["the home page", 25, () => home({ request: at("/"), context: {} })],
  ["a listing", 10, listing("category=face-cream&sortBy=priceAsc")],
  ["a listing by popularity", 10, listing("sortBy=popular&page=2")],
  ["a listing by size and price", 16, listing("size=50ml&maxPrice=9000&sortBy=popular")],
  ["a search", 10, listing("search=shea")],
  [
    "a product page",
    10,
    () => loadProductPage({ request: at("/product/shea-1"), context: {} }, () => "shea-1"),
  ],
  ["a list from the API", 5, () => callApi("/products?limit=24")],
  ["adding to a cart", 18, addThroughApi],
  ["a whole purchase by a new customer", 86, () => buy(shop.gateway, products[0])],
])("%s takes at most %i queries, and none reads a whole table", async (_, budget, work) => {
  // The first time fills what the process remembers until a product is edited.
  await work();
  const queries = await queriesOf(work);

  expect(queries.filter(readsAWholeTable)).toEqual([]);
  expect(queries.length).toBeGreaterThan(0);
  expect(queries.length).toBeGreaterThan(0);
  expect(queries.length).toBeLessThanOrEqual(budget);
});

test("entry, the counter and a day's takings read no whole table", async () => {
  orderByChat(products[0], { name: "Ada" });
  const typed = new URLSearchParams({ customer: "1", same: "both", search: "shea", find: "" });
  const queries = await queriesOf(() => {
    entryScreen(typed, null);
    counterScreen(typed, null);
    takingsOn(0);
  });
  expect(queries.filter(readsAWholeTable)).toEqual([]);
  expect(queries.length).toBeGreaterThan(0);
});
