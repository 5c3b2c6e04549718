import { cookieWithCart, whileSelling } from "../buying";
import { CATEGORIES } from "../catalogue";
import { inTurn } from "../load";
import { peakMemory } from "../process";
import { withShopOf } from "../serve";
import { SMALL } from "../shops";
import { loadBare, loadWithWrk } from "../wrk";

export const LISTINGS = CATEGORIES.flatMap((category) =>
  ["", "priceAsc", "priceDesc", "popular"].flatMap((sortBy) =>
    [1, 2, 3, 4].map((page) => `category=${category}&sortBy=${sortBy}&page=${page}`),
  ),
);

/** The home page, a listing and a product, over and over. `routes` are what a script asks for. */
function pageViews({ slugs }) {
  const nextListing = inTurn(LISTINGS);
  // The root's data is fetched again whenever the query changes.
  return slugs
    .filter((_, index) => index % 2 === 0)
    .flatMap((slug) => [
      { path: "/", routes: ["routes/_shop+/index"] },
      {
        path: `/collections/all?${nextListing()}`,
        routes: ["root", "routes/_shop+/collections.$collection"],
      },
      { path: `/product/${slug}`, routes: ["root", "routes/_shop+/product.$id"] },
    ]);
}

async function shoppers(shop, count, logsIn) {
  const made = [];
  for (let index = 0; index < count; index++) {
    const lines = 2 + (index % 3);
    const cookie = await cookieWithCart(shop, { lines, first: 1 + index * 31, logsIn });
    made.push({ cookie, mustHold: `Cart, ${lines} items` });
  }
  return inTurn(made);
}

/** With JavaScript, a link fetches its page's data in place of the page. */
async function followingLinks(shop, views, nextShopper) {
  const requests = views.flatMap(({ path, routes }) => {
    const { cookie } = nextShopper();
    return routes.map((route) => ({
      path: `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ _data: route })}`,
      cookie,
      mustHold: route === "root" ? '"isDemo"' : '"price"',
    }));
  });
  const row = await loadWithWrk(shop, requests);
  const fetchesEach = requests.length / views.length;
  row["per second"] = Math.round(row["per second"] / fetchesEach);
  row["CPU µs each"] = Math.round(row["CPU µs each"] * fetchesEach);
  return row;
}

async function measure(shop) {
  const views = pageViews(shop);
  const plain = views.map(({ path }) => ({ path, mustHold: "Cart, 0 items" }));
  const guests = await shoppers(shop, 29, false);
  const users = await shoppers(shop, 5, true);
  const asShoppers = (next) => views.map(({ path }) => ({ path, ...next() }));

  const quiet = await loadWithWrk(shop, plain);
  const bare = await loadBare(shop, plain);
  const selling = await whileSelling(shop, () => loadWithWrk(shop, plain));
  const rows = {
    "Bare server": bare,
    "No cookie, quiet": quiet,
    "No cookie, selling": selling,
    "Cart, whole pages": await loadWithWrk(shop, asShoppers(guests)),
    "Login, whole pages": await loadWithWrk(shop, asShoppers(users)),
    "Cart, links with JavaScript": await followingLinks(shop, views, guests),
    "Cart, whole pages, selling": await whileSelling(shop, () =>
      loadWithWrk(shop, asShoppers(guests)),
    ),
  };

  const share = (part, whole) => Math.round((100 * part["per second"]) / whole["per second"]);
  console.log(
    `Quiet: ${share(quiet, bare)}% of bare. Selling: ${share(selling, quiet)}% of quiet.`,
  );
  console.log(`Start to first page: ${shop.startMs} ms. Most memory: ${peakMemory(shop)} MB.`);
  return rows;
}

export const pages = (commit) => withShopOf(SMALL, measure, { commit });
