import { buy, PRODUCT_IDS } from "../buying";
import { SEARCHES, SIZES } from "../catalogue";
import { checkedLoad, compared, CONNECTIONS, inTurn, measure } from "../load";
import { peakMemory } from "../process";
import { withShopsBeside } from "../serve";
import { SMALL } from "../shops";
import { LISTINGS } from "./pages";

const API_READS = {
  listing: LISTINGS.map((query) => `/api/products?limit=24&${query}`),
  search: SEARCHES.map((words) => `/api/products?limit=24&search=${encodeURIComponent(words)}`),
  product: PRODUCT_IDS.map((id) => `/api/products/${id}`),
};

/**
 * Adds a highest price that excludes nothing and was never asked for before, so that neither the
 * page cache nor a remembered list of ids can answer.
 */
export function uncached(paths) {
  const nextPath = inTurn(paths);
  let maxPrice = 1_000_000;
  return () => {
    const path = nextPath();
    return { path: `${path}${path.includes("?") ? "&" : "?"}maxPrice=${maxPrice++}` };
  };
}

/** Each guest adds three products. */
function addingToCarts() {
  const nextId = inTurn(PRODUCT_IDS);
  let adds = 0;
  return () => {
    const line = {
      productId: nextId(),
      size: SIZES[0],
      guestId: `guest_${Math.floor(adds++ / 3)}`,
    };
    return { method: "POST", path: "/api/cart", body: JSON.stringify(line) };
  };
}

function paidCheckouts(shop) {
  const nextId = inTurn(PRODUCT_IDS);
  async function run(seconds) {
    const began = performance.now();
    const times = [];
    async function keepBuying(token) {
      while (performance.now() < began + seconds * 1000) {
        const started = performance.now();
        await buy(shop, token, nextId());
        times.push(performance.now() - started);
      }
    }
    await Promise.all(shop.tokens.slice(0, CONNECTIONS).map(keepBuying));
    const p99 = times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
    return { count: times.length, seconds: (performance.now() - began) / 1000, p99 };
  }
  return { pid: shop.pid, run };
}

const reading = (paths) => (shop) =>
  checkedLoad(shop, { next: uncached(paths), mustHold: '"variants"' });

const LOADS = {
  "Listing of 24, uncached": reading(API_READS.listing),
  "Search, uncached": reading(API_READS.search),
  "Product, uncached": reading(API_READS.product),
  "Add to cart": (shop) => checkedLoad(shop, { next: addingToCarts(), mustHold: '"quantity":1' }),
  "Whole paid checkout": paidCheckouts,
};

export const api = (commit) =>
  withShopsBeside(commit, SMALL, async (shops) => {
    const rows = {};
    for (const [name, loadOn] of Object.entries(LOADS)) {
      rows[name] = compared(await measure(shops.map(loadOn)));
    }
    console.log(`Most memory: ${shops.map(peakMemory).join(" MB, beside ")} MB.`);
    return rows;
  });
