import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

test("an unknown page is a designed 404", async () => {
  const { status, text } = await visitor(shop).get("/no/such/page");
  expect(status).toBe(404);
  expect(text).toContain("Page not found");
});

test("a crash is a designed 500, with its cause in the log and not on the page", async () => {
  db.$client.exec("ALTER TABLE products RENAME TO mislaid");
  const { status, text } = await visitor(shop).get("/collections/all?token=secret");
  db.$client.exec("ALTER TABLE mislaid RENAME TO products");

  expect(status).toBe(500);
  expect(text).toContain("Something went wrong");
  expect(text).not.toContain("no such table");
  await expect.poll(shop.output).toMatch(/"level":"error".*no such table/);
  expect(shop.output()).not.toContain("secret");
});

test("when the orders cannot be read, the back office says so and keeps its menu", async () => {
  const owner = visitor(shop);
  await owner.logIn(shop.admin);
  db.$client.exec("ALTER TABLE orders RENAME TO mislaid");
  const { status, text } = await owner.get("/admin/orders");
  db.$client.exec("ALTER TABLE mislaid RENAME TO orders");

  expect(status).toBe(500);
  expect(text).toContain("Failed to fetch orders");
  expect(text).toContain('href="/admin/products"');
});

test.each(["", "?reference=", "?reference=%00%27..%2F"])(
  "the return page with %j is readable",
  async (query) => {
    const { status, text } = await visitor(shop).get(`/checkout/return${query}`);
    expect(status).toBe(200);
    expect(text).toContain("We could not find that payment");
  },
);

test.each([
  ["is not a form", { body: "{}", headers: { "Content-Type": "application/json" } }, 400],
  ["has clashing names", { body: new URLSearchParams("email=a&email.b=c&email[0]=d") }, 400],
  ["forges a form command", { body: new URLSearchParams("__intent__=x") }, 400],
  ["is too large", { body: new URLSearchParams({ email: "a".repeat(300_000) }) }, 413],
])("a post that %s is refused without a crash", async (_, request, status) => {
  expect((await visitor(shop).send("/login", { method: "POST", ...request })).status).toBe(status);
});

test("a live shop has no practice gateway", async () => {
  expect((await visitor(shop).get("/practice-gateway/abc")).status).toBe(404);
});
