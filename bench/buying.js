import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS } from "../tests/support/samples";
import { visitor } from "../tests/support/visitor";
import { SIZES } from "./catalogue";
import { inTurn } from "./load";
import { SMALL } from "./shops";

const ORDERS_A_SECOND = 2;
const agent = new Agent({ keepAlive: true });

export const PRODUCT_IDS = Array.from({ length: SMALL.products }, (_, index) => index + 1);

/** Checkout, the buyer's payment, the shop's verifying of it, and finalize. */
export async function buy({ url, gateway }, token, productId) {
  const options = { agent, headers: { Authorization: `Bearer ${token}` } };
  const send = (method, path, body) =>
    new Promise((resolve, reject) => {
      const call = request(`${url}/api${path}`, { ...options, method }, (answer) =>
        resolve(json(answer)),
      );
      call.on("error", reject).end(JSON.stringify(body));
    });

  const { _id, payment } = await send("POST", "/checkout", {
    checkoutItems: [{ productId, size: SIZES[0], quantity: 1 }],
    shippingAddress: ADDRESS,
  });
  gateway.books.charge(gateway.books.byReference(payment.reference));
  await send("PUT", `/checkout/${_id}/pay`, { paymentDetails: payment });
  const order = await send("POST", `/checkout/${_id}/finalize`, {});
  if (!order.isPaid) throw new Error(`An order is not paid: ${order.message}`);
}

/** The load, with paid orders placed meanwhile, each for another product. */
export function whileSelling(shop, load) {
  const [nextToken, nextId] = [inTurn(shop.tokens), inTurn(PRODUCT_IDS)];
  async function sell(seconds) {
    const orders = [];
    while (orders.length < seconds * ORDERS_A_SECOND) {
      orders.push(buy(shop, nextToken(), nextId()));
      await sleep(1000 / ORDERS_A_SECOND);
    }
    await Promise.all(orders);
  }
  return {
    ...load,
    run: async (seconds) => (await Promise.all([load.run(seconds), sell(seconds)]))[0],
  };
}

/** The cookie of a shopper who has this many products in their cart, and one on their wishlist. */
export async function cookieWithCart(shop, { lines = 3, first = 1, logsIn = false } = {}) {
  const shopper = visitor(shop);
  if (logsIn) await shopper.register();
  for (let productId = first; productId < first + lines; productId++) {
    await shopper.post("/cart", { intent: "add", productId, option0: SIZES[0] });
  }
  await shopper.post("/wishlist", { intent: "wish", productId: first + lines });
  const name = logsIn ? "shea_session" : "shea_guest";
  return `${name}=${shopper.cookies.get(name)}`;
}
