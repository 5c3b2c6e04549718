import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { ADDRESS } from "../../tests/support/samples";
import { SEARCHES, SIZES } from "../catalogue";
import { CONNECTIONS, figures, inTurn, load, SECONDS, WARM_UP } from "../load";
import { cpuTime, peakMemory } from "../process";
import { withShopOf } from "../serve";
import { SMALL } from "../shops";
import { LISTINGS } from "./pages";

const PRODUCT_IDS = Array.from({ length: SMALL.products }, (_, index) => index + 1);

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

/** Checkout, the buyer's payment, the shop's verifying of it, and finalize. */
async function paidCheckouts(shop, seconds) {
  const { url, gateway, tokens } = shop;
  const before = cpuTime(shop);
  const agent = new Agent({ keepAlive: true });
  const nextId = inTurn(PRODUCT_IDS);
  const ends = performance.now() + seconds * 1000;
  const times = [];

  async function keepBuying(token) {
    const options = { agent, headers: { Authorization: `Bearer ${token}` } };
    const send = (method, path, body) =>
      new Promise((resolve, reject) => {
        const call = request(`${url}/api${path}`, { ...options, method }, (answer) =>
          resolve(json(answer)),
        );
        call.on("error", reject).end(JSON.stringify(body));
      });

    while (performance.now() < ends) {
      const started = performance.now();
      const checkoutItems = [{ productId: nextId(), size: SIZES[0], quantity: 1 }];
      const { _id, payment } = await send("POST", "/checkout", {
        checkoutItems,
        shippingAddress: ADDRESS,
      });
      gateway.books.charge(gateway.books.byReference(payment.reference));
      await send("PUT", `/checkout/${_id}/pay`, { paymentDetails: payment });
      const order = await send("POST", `/checkout/${_id}/finalize`, {});
      if (!order.isPaid) throw new Error(`An order is not paid: ${order.message}`);
      times.push(performance.now() - started);
    }
  }

  await Promise.all(tokens.slice(0, CONNECTIONS).map(keepBuying));
  const p99 = times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return figures(times.length, seconds, p99, cpuTime(shop) - before);
}

export const api = () =>
  withShopOf(SMALL, async (shop) => {
    const mustHold = '"variants"';
    const rows = {};
    for (const [name, paths] of Object.entries(API_READS)) {
      rows[name] = await load(shop, { requests: paths.map((path) => ({ path })), mustHold });
      rows[`${name}, uncached`] = await load(shop, {
        next: uncached(paths),
        mustHold,
      });
    }
    rows["Add to cart"] = await load(shop, { next: addingToCarts(), mustHold: '"quantity":1' });
    await paidCheckouts(shop, WARM_UP);
    rows["Whole paid checkout"] = await paidCheckouts(shop, SECONDS);
    console.log(`Most memory: ${peakMemory(shop)} MB.`);
    return rows;
  });
