import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { stockHolds } from "~/db/schema";
import { findCategory } from "~/domain/catalogue/categories";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { saveSettings } from "~/domain/settings";
import { updateProduct } from "../../support/catalogue";
import { aProduct, aUser, buy, checkOut, naira, putInCart } from "../../support/factories";
import { fileWith } from "../../support/importing";
import { withServedShop } from "../../support/served-shop";
import { runShea } from "../../support/server";
import { visitor } from "../../support/visitor";

// This process is not the server's, so each change here stands for the command line too.
const shop = withServedShop();

/** Only an answer that the app had to make is given a request id. */
const isFromCache = ({ headers }) => !headers.has("X-Request-Id");

async function twice(path, who = visitor(shop)) {
  await who.get(path);
  return who.get(path);
}

async function cached(path) {
  await visitor(shop).get(path);
  const answer = await twice(path);
  expect(isFromCache(answer), path).toBe(true);
  return answer;
}

const available = async ({ id }) =>
  JSON.parse((await cached(`/api/products/${id}`)).text).variants[0].available;

test("a cached page keeps its security headers, and a browser that has it gets a 304", async () => {
  const { headers } = await cached("/");
  expect(headers.get("Content-Security-Policy")).toContain("sha256-");
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");

  const again = await visitor(shop).send("/", {
    headers: { "If-None-Match": headers.get("ETag") },
  });
  expect(again.status).toBe(304);
});

test("an address with a query is kept only once it has been asked for twice", async () => {
  expect(isFromCache(await twice("/?ref=1"))).toBe(false);
  expect(isFromCache(await visitor(shop).get("/?ref=1"))).toBe(true);
});

test("lite and full pages are kept apart", async () => {
  const get = (headers) => visitor(shop).send("/", { headers });
  expect((await cached("/")).text).toContain("<script");
  expect((await get({ "Save-Data": "on" })).text).not.toContain("<script");
  expect(isFromCache(await get({ Cookie: "shea-lite=on" }))).toBe(true);
  expect((await get({ "Save-Data": "on", Cookie: "shea-lite=off" })).text).toContain("<script");
});

test("an edit shows at once", async () => {
  const product = aProduct();
  const paths = ["/", "/collections/all", `/product/${product.slug}`];
  for (const path of paths) expect((await cached(path)).text).toContain("₦5,000");

  updateProduct(product.id, { price: naira(6100) });
  for (const path of paths) expect((await cached(path)).text).toContain("₦6,100");

  saveSettings("shop", { name: "Renamed shop" });
  expect((await cached("/")).text).toContain("Renamed shop");

  archiveProduct(product.id);
  expect((await visitor(shop).get(paths[2])).status).toBe(404);
});

test("a sale, a hold and its lapse each show at once", async () => {
  const product = aProduct({ stock: 3 });
  expect(await available(product)).toBe(3);
  await buy(shop.gateway, product);
  expect(await available(product)).toBe(2);

  const customer = aUser();
  putInCart(customer, product, 2);
  checkOut(customer);
  const expiresAt = Date.now() + 2000;
  db.update(stockHolds).set({ expiresAt }).run();
  expect(await available(product)).toBe(0);

  await sleep(expiresAt - Date.now() + 5);
  expect(await available(product)).toBe(2);
});

test("an import from the command line shows at once", async () => {
  const { name, slug } = aProduct({ name: "Imported soap" });
  const paths = ["/collections/all?search=imported", `/product/${slug}`];
  for (const path of paths) expect((await cached(path)).text).toContain("₦5,000");

  const file = fileWith(`Name,Price\n${name},7300`);
  await runShea(["import", file], { SHOP_URL: shop.url, DATA_DIR: shop.dataDir });
  for (const path of paths) expect((await cached(path)).text).toContain("₦7,300");
});

test("a sale price shows as its sale starts, and goes as it ends", async () => {
  const [saleStartsAt, saleEndsAt] = [Date.now() + 2000, Date.now() + 4000];
  const { id, slug } = aProduct({ salePrice: naira(3210), saleStartsAt, saleEndsAt });
  async function expectShown(isShown) {
    for (const path of [`/api/products/${id}`, `/product/${slug}`, "/collections/all"]) {
      expect(/₦3,210|:3210\b/.test((await twice(path)).text), path).toBe(isShown);
    }
  }

  await expectShown(false);
  await sleep(saleStartsAt - Date.now() + 5);
  await expectShown(true);
  await sleep(saleEndsAt - Date.now() + 5);
  await expectShown(false);
});

test("an edit or a sale drops only the pages that show what it changed", async () => {
  const categoryId = findCategory("foot").id;
  const [plenty, few, last, other] = [50, 3, 1, 50].map((stock) => aProduct({ stock, categoryId }));
  const pageOf = ({ slug }) => `/product/${slug}`;
  const paths = [...[plenty, few, last, other].map(pageOf), "/collections/foot", "/privacy"];
  async function droppedBy(change) {
    for (const path of paths) await cached(path);
    await change();
    const answers = await Promise.all(paths.map((path) => visitor(shop).get(path)));
    return paths.filter((_, index) => !isFromCache(answers[index]));
  }

  expect(await droppedBy(() => updateProduct(other.id, { description: "New" }))).toEqual([
    pageOf(other),
  ]);
  expect(await droppedBy(() => buy(shop.gateway, plenty))).toEqual([]);
  expect(await droppedBy(() => buy(shop.gateway, few))).toEqual([pageOf(few)]);
  expect((await cached(pageOf(few))).text).toContain("Only 2 left");

  // The others suggest it, so they must say that it has gone.
  expect(await droppedBy(() => buy(shop.gateway, last))).toEqual(paths.slice(0, -1));
  expect((await cached("/collections/foot")).text).toContain("Sold out");
});

test("a shopper's page is not sent again by a browser's own cache, and a notice shows once", async () => {
  const { id, slug } = aProduct();
  const path = `/product/${slug}`;
  const headers = { "If-None-Match": (await cached(path)).headers.get("ETag") };
  const shopper = visitor(shop);
  await shopper.post("/cart", { intent: "add", productId: id, returnTo: path });
  expect((await shopper.get(path)).text).toContain("Product added to cart");

  const again = await shopper.send(path, { headers });
  expect([again.status, again.headers.get("ETag")]).toEqual([200, null]);
  expect(again.text).toContain("Cart, 1 item");
  expect(again.text).not.toContain("Product added to cart");
});

test.each(["br", "gzip", "identity"])(
  "a shopper's parts are filled in under %s",
  async (coding) => {
    const shopper = visitor(shop);
    await shopper.post("/belongings", { intent: "wish", productId: aProduct({ name: "Ọṣẹ" }).id });
    const { text } = await shopper.send("/", { headers: { "Accept-Encoding": coding } });
    expect(text).toContain('aria-label="Save Ọṣẹ to wishlist" aria-pressed="true"');
    expect(text).toMatch(/Wishlist, 1 item.*<\/html>$/s);
  },
);

test("nothing personal is kept", async () => {
  const product = aProduct();
  const shopper = visitor(shop);
  await cached("/");
  await shopper.post("/cart", { intent: "add", productId: product.id });

  const own = await twice("/", shopper);
  expect(own.text).toContain("Cart, 1 item");
  expect(own.headers.get("Cache-Control")).toBe("private, no-store");
  expect((await cached("/")).text).toContain("Cart, 0 items");

  for (const path of ["/login", "/cart", "/api/cart?guestId=guest_1", "/nowhere"]) {
    const answer = await twice(path);
    expect([path, isFromCache(answer), answer.headers.get("Cache-Control")]).toEqual([
      path,
      false,
      "private, no-store",
    ]);
  }
});

/** Tables that no shared page shows, that tell of stock alone, or that change only with a watched one. */
const UNWATCHED =
  /^(__|sqlite_|storefront|stock_(changes|items|holds)|credit|product_search|product_facets|missed_searches|redirects|stock_movements|stock_alerts|bank_|batch_counts|media|installation|jobs|outbox|audit_entries|day_sales|line_sales|users|tokens|throttles|subscribers|cart|wishlist|order|payments|riders|refund|disputes|counted_stock|sale_prices|price_changes|repricings|import|customers|contacts|past_orders|purchases|store_credit|till_counts|expenses|letter|refill_reminders)/;

test("a change to any other table counts as an edit", () => {
  const names = (type) =>
    db.$client.prepare("SELECT name FROM sqlite_schema WHERE type = ?").pluck().all(type);
  const needed = names("table")
    .filter((table) => !UNWATCHED.test(table))
    .flatMap((table) =>
      ["insert", "update", "delete"].map((change) => `storefront_${table}_${change}`),
    );
  expect(
    names("trigger")
      .filter((name) => name.startsWith("storefront_"))
      .sort(),
  ).toEqual(needed.sort());
});
