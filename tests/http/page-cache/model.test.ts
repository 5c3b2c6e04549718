import { renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { findCategory } from "~/domain/catalogue/categories";
import { savePage } from "~/domain/pages";
import { saveSettings } from "~/domain/settings";
import { issueToken } from "~/domain/users/tokens";
import { Refusal } from "~/lib/refusal";
import { toProduct } from "~/web/api/shapes/product";
import { sessionCookie } from "~/web/cookies";
import { aProduct, aUser } from "../../support/factories";
import { tempFolder } from "../../support/folders";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";
import { CHANGES, EPISODES } from "./changes";

const STEPS = 4 * Number(process.env.MODEL_RUNS ?? 40);
const seed = Number(process.env.MODEL_SEED ?? 1);

const CLOCK_FILE = `${tempFolder()}/clock`;

function setServersClock(time) {
  writeFileSync(`${CLOCK_FILE}.next`, String(time));
  renameSync(`${CLOCK_FILE}.next`, CLOCK_FILE);
}

setServersClock(Date.now());
const clock = pathToFileURL(resolve("tests/support/file-clock.js"));
const shop = withServedShop({ env: { NODE_OPTIONS: `--import=${clock}`, CLOCK_FILE } });
afterAll(() => vi.useRealTimers());

const dataOf = (path, route) => `${path}?_data=${encodeURIComponent(`routes/_shop+/${route}`)}`;

const pathsOf = (products) => [
  ...["/", "/collections/products", "/review", "/pages/about", "/sitemap.xml"],
  ...["/delivery", "/returns", "/privacy", "/collections/all", "/collections/hair"],
  ...["sortBy=popular", "sortBy=priceAsc", "size=l&maxPrice=5000", "search=shea"].map(
    (query) => `/collections/all?${query}`,
  ),
  ...["", "?sortBy=popular&limit=2", "/best-seller", "/new-arrivals", "/similar/1?limit=1"].map(
    (rest) => `/api/products${rest}`,
  ),
  ...products.flatMap(({ id, slug }) => [`/product/${slug}`, `/api/products/${id}`]),
  dataOf("/", "index"),
  dataOf("/", "_layout"),
  dataOf("/product/1", "product.$id"),
];

async function aShopper(role) {
  if (!role) return { browser: visitor(shop) };
  const user = aUser({ role });
  const browser = visitor(shop);
  /** Again at each step, since the days that pass would end a session. */
  async function logIn() {
    const cookie = await sessionCookie.set(new Request(shop.url), issueToken("session", user.id));
    browser.cookies.set("shea_session", /=([^;]+)/.exec(cookie)[1]);
  }
  return { user, browser, logIn };
}

const LOADER_DATA = /window\.__remixContext = (.*?);<\/script>/s;

/** What is seen, and what scripts are given. They take a shared page's visitor from its markup. */
function asSeen({ status, text, headers }) {
  const context = JSON.parse(LOADER_DATA.exec(text)?.[1] ?? "null");
  const layout = context?.state.loaderData["routes/_shop+/_layout"];
  const markup = text.replace(LOADER_DATA, "").replaceAll(' data-discover="true"', "");
  return {
    status,
    markup: markup.split(/(?=<)/),
    data: layout && {
      ...context.state.loaderData,
      "routes/_shop+/_layout": { ...layout, visitor: null },
    },
    caching: headers.get("Cache-Control"),
    total: headers.get("X-Total-Count"),
  };
}

test(
  "whatever changes, and whoever asks, a cached page is the page made afresh",
  { timeout: STEPS * 2000 },
  async () => {
    const world = {
      gateway: shop.gateway,
      owner: aUser({ role: "admin" }),
      batchIds: [],
      wait(milliseconds) {
        vi.setSystemTime(Date.now() + milliseconds);
        setServersClock(Date.now());
      },
    };
    world.wait(0);
    saveSettings("checkout", { guestCheckout: true });
    savePage({ title: "About", slug: "about", body: "Sample", draft: false });
    const products = [3, 4, 7, 9, 40].map((stock, n) =>
      aProduct({ stock, sizes: ["S", "L"], categoryId: findCategory(n < 3 ? "hair" : "lip").id }),
    );
    const paths = pathsOf(products);
    const shoppers = await Promise.all([null, null, "customer", "staff"].map(aShopper));
    const reached = { kept: 0, filledIn: 0, ownPage: 0 };

    async function compare(browser, path, story) {
      const cached = await browser.get(path);
      // A request with an Origin never shares.
      const fresh = await browser.send(path, { headers: { Origin: shop.url } });
      expect(asSeen(cached), `${path}, after ${story}`).toEqual(asSeen(fresh));
      return cached;
    }

    const episode = fc.record({
      changes: fc.constantFrom(...EPISODES),
      product: fc.constantFrom(...products),
      shopper: fc.constantFrom(...shoppers),
      n: fc.nat(3),
      // Only some pages are asked for, so that the others meet several changes at once.
      asked: fc.subarray(paths, { minLength: 8, maxLength: 16 }),
    });
    const steps = fc
      .sample(episode, { seed, numRuns: STEPS, unbiased: true })
      .flatMap(({ changes, ...rest }) => changes.map((change) => ({ change, ...rest })));

    const story = [];
    for (const { change, product, shopper, n, asked } of steps) {
      story.push(`${change} ${product.id} ${n}`);
      await shopper.logIn?.();
      try {
        await CHANGES[change](world, product, shopper, n);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      shopper.browser.cookies.delete("shea_notice");

      const own = `/product/${product.slug}`;
      for (const path of [own, ...asked.filter((_, index) => index % 4 === n)]) {
        const { text } = await compare(shopper.browser, path, story.slice(-8));
        const isSharedPage = text.includes('"visitor":{"role":null,"cart":{"lines":[]');
        if (/Logout|Cart, [1-9]/.test(text)) reached[isSharedPage ? "filledIn" : "ownPage"] += 1;
      }
      for (const path of [own, ...asked]) {
        const { headers } = await compare(visitor(shop), path, story.slice(-8));
        if (!headers.has("X-Request-Id")) reached.kept += 1;
      }

      // The server remembers its products beneath the page cache too, and this process does not.
      const listed = JSON.parse((await visitor(shop).get("/api/products")).text);
      const request = new Request(shop.url);
      expect(listed).toEqual(listed.map(({ _id }) => toProduct(request, { id: Number(_id) })));
    }

    expect(reached.kept).toBeGreaterThan(4 * STEPS);
    expect(reached.filledIn).toBeGreaterThan(STEPS / 2);
    expect(reached.ownPage).toBeGreaterThan(STEPS / 20);
  },
);
