import { buy, PRODUCT_IDS } from "../buying";
import { SEARCHES, SIZES } from "../catalogue";
import { CONNECTIONS, figures, inTurn, load, SECONDS, WARM_UP } from "../load";
import { cpuTime, peakMemory } from "../process";
import { withShopOf } from "../serve";
import { SMALL } from "../shops";
import { LISTINGS } from "./pages";

const API_READS = {
  "Listing of 24": LISTINGS.map((query) => `/api/products?limit=24&${query}`),
  Search: SEARCHES.map((words) => `/api/products?limit=24&search=${encodeURIComponent(words)}`),
  Product: PRODUCT_IDS.map((id) => `/api/products/${id}`),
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

async function paidCheckouts(shop, seconds) {
  const before = cpuTime(shop);
  const nextId = inTurn(PRODUCT_IDS);
  const ends = performance.now() + seconds * 1000;
  const times = [];

  async function keepBuying(token) {
    while (performance.now() < ends) {
      const started = performance.now();
      await buy(shop, token, nextId());
      times.push(performance.now() - started);
    }
  }

  await Promise.all(shop.tokens.slice(0, CONNECTIONS).map(keepBuying));
  const p99 = times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return figures(times.length, seconds, p99, cpuTime(shop) - before);
}

async function measure(shop) {
  const mustHold = '"variants"';
  const rows = {};
  for (const [name, paths] of Object.entries(API_READS)) {
    rows[`${name}, uncached`] = await load(shop, { next: uncached(paths), mustHold });
  }
  rows["Add to cart"] = await load(shop, { next: addingToCarts(), mustHold: '"quantity":1' });
  await paidCheckouts(shop, WARM_UP);
  rows["Whole paid checkout"] = await paidCheckouts(shop, SECONDS);
  console.log(`Most memory: ${peakMemory(shop)} MB.`);
  return rows;
}

export const api = (commit) => withShopOf(SMALL, measure, { commit });
