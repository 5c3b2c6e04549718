import { cookieWithCart, whileSelling } from "../buying";
import { CATEGORIES } from "../catalogue";
import { compared, inTurn, measure } from "../load";
import { peakMemory } from "../process";
import { withShopsBeside } from "../serve";
import { SMALL } from "../shops";
import { startBareServer, wrkLoad } from "../wrk";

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

const guests = (shop) => shoppers(shop, 29, false);
const users = (shop) => shoppers(shop, 5, true);
const newVisitor = () => ({ mustHold: "Cart, 0 items" });

const wholePages = (server, shop, nextVisitor) =>
  wrkLoad(
    server,
    pageViews(shop).map(({ path }) => ({ path, ...nextVisitor() })),
  );

/** With JavaScript, a link fetches its page's data in place of the page. Views are counted. */
async function followingLinks(shop, nextShopper) {
  const views = pageViews(shop);
  const requests = views.flatMap(({ path, routes }) => {
    const { cookie } = nextShopper();
    return routes.map((route) => ({
      path: `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ _data: route })}`,
      cookie,
      mustHold: route === "root" ? '"isDemo"' : '"price"',
    }));
  });
  const load = await wrkLoad(shop, requests);
  const inViews = (round) => ({ ...round, count: (round.count * views.length) / requests.length });
  return { ...load, run: (seconds) => load.run(seconds).then(inViews) };
}

const LOADS = {
  "Cart, whole pages": async (shop) => wholePages(shop, shop, await guests(shop)),
  "Login, whole pages": async (shop) => wholePages(shop, shop, await users(shop)),
  "Cart, links with JavaScript": async (shop) => followingLinks(shop, await guests(shop)),
  "Cart, whole pages, selling": async (shop) =>
    whileSelling(shop, await wholePages(shop, shop, await guests(shop))),
};

function reportShare(what, figures, whole) {
  console.log(`${what}: ${Math.round((100 * figures["per second"]) / whole["per second"])}%.`);
}

async function quietBesideBare(shops) {
  const [ours] = shops;
  const bare = await startBareServer(ours);
  try {
    const loads = [bare, ...shops].map((server) => wholePages(server, ours, newVisitor));
    const [ofBare, ...ofShops] = await measure(await Promise.all(loads));
    reportShare("Quiet, as a share of bare", ofShops[0], ofBare);
    return { "Bare server": ofBare, "No cookie, quiet": compared(ofShops) };
  } finally {
    bare.stop();
  }
}

/** The quiet rate is taken again, so that both rates come from the same minute. */
async function sellingBesideQuiet(shops) {
  const loads = await Promise.all(shops.map((shop) => wholePages(shop, shop, newVisitor)));
  const selling = shops.map((shop, index) => whileSelling(shop, loads[index]));
  const [quiet, ...ofShops] = await measure([loads[0], ...selling]);
  reportShare("Selling, as a share of quiet", ofShops[0], quiet);
  return { "No cookie, selling": compared(ofShops) };
}

export const pages = (commit) =>
  withShopsBeside(commit, SMALL, async (shops) => {
    const rows = { ...(await quietBesideBare(shops)), ...(await sellingBesideQuiet(shops)) };
    for (const [name, loadOn] of Object.entries(LOADS)) {
      rows[name] = compared(await measure(await Promise.all(shops.map(loadOn))));
    }

    console.log(`Start to first page: ${shops[0].startMs} ms.`);
    console.log(`Most memory: ${shops.map(peakMemory).join(" MB, beside ")} MB.`);
    return rows;
  });
