import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { findOrder } from "~/domain/orders/view";
import { findPayment } from "~/domain/payments/attempts";
import { onHand } from "~/domain/stock/ledger";
import { issueToken } from "~/domain/users/tokens";
import { MINUTE } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { sum } from "~/lib/money";
import { runDueJobs } from "~/workflows/jobs/loop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { checkoutOf, paidWith } from "../../support/api-client";
import { aProduct, aUser } from "../../support/factories";
import { startGateway } from "../../support/gateway";
import { scratchFolder } from "../../support/scratch";
import { freePort, runShea, startServer } from "../../support/server";
import { letTimePass } from "../../support/shop";

// `npm run chaos` asks for 100.
const KILLS = Number(process.env.KILLS ?? 5);
const BUYERS = 8;

const dice = fc.sample(fc.noBias(fc.nat(99)), { seed: 6, numRuns: 9973 });
let rolls = 0;
const roll = () => dice[rolls++ % dice.length];

/** Silence, errors, a page of HTML, and calls that take effect though their answer is lost. */
async function misbehave(_request, answerNormally) {
  const chance = roll();
  if (chance < 3) return new Promise(() => {});
  if (chance < 7) return new Response("", { status: 429 });
  if (chance < 11) return new Response("<h1>Maintenance</h1>");
  if (chance < 15) return answerNormally().then(() => new Response("", { status: 502 }));
}

/** Buys until the storm is over, and answers with what the shop said was paid. */
async function keepBuying({ url, gateway, storm, charged }, products, tokens) {
  const acknowledged = [];
  async function send(method, path, body) {
    // New buyers come after each kill, as a few who left so many checkouts unpaid would be throttled.
    const headers = {
      Authorization: `Bearer ${tokens[storm.kills % KILLS]}`,
      "X-Forwarded-For": `192.0.2.${storm.kills % 250}`,
    };
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (response.status === 500) storm.serverErrors += 1;
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function charge(reference) {
    const paid = gateway.books.charge(gateway.books.byReference(reference));
    charged.push(paid);
    // Its webhook is dropped, sent once, or sent twice at the same time.
    const copies = Array.from({ length: roll() % 3 }, () =>
      gateway.announce("charge.success", paid),
    );
    await Promise.all(copies);
  }

  async function buyOnce() {
    const wanted = checkoutOf(products[roll() % products.length], { quantity: 1 + (roll() % 2) });
    const { _id, payment } = await send("POST", "/checkout", wanted);
    const secondTab = roll() < 10 && (await send("POST", "/checkout", wanted));
    await charge(payment.reference);
    if (secondTab) await charge(secondTab.payment.reference);
    if (roll() < 30) return; // The buyer closes the tab.

    await send("PUT", `/checkout/${_id}/pay`, paidWith(payment.reference));
    acknowledged.push(_id);
  }

  while (!storm.isOver) await buyOnce().catch(() => sleep(40));
  return acknowledged;
}

test(
  `no payment is lost or counted twice through ${KILLS} kills`,
  { timeout: KILLS * 30_000 + 60_000 },
  async () => {
    const gateway = await startGateway();
    onTestFinished(gateway.stop);
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const dataDir = scratchFolder();
    const env = {
      ...gateway.env,
      SHOP_URL: url,
      PORT: port,
      DATA_DIR: dataDir,
      LOG_LEVEL: "silent",
      TRUST_PROXY: "1",
    };
    const config = parseConfig({ ...env, PORT: String(port) });

    openShop(config);
    const stocks = [100_000, 100_000, KILLS * 3];
    const products = stocks.map((stock) => aProduct({ stock }));
    const newTokens = () => Array.from({ length: KILLS }, () => issueToken("api", aUser().id));
    const customers = Array.from({ length: BUYERS }, newTokens);
    closeShop();

    Object.assign(gateway, { webhookUrl: `${url}/webhooks/paystack`, fault: misbehave });
    const scene = {
      url,
      gateway,
      storm: { isOver: false, kills: 0, serverErrors: 0 },
      charged: [],
    };
    const buying = Promise.all(customers.map((tokens) => keepBuying(scene, products, tokens)));
    for (let kill = 1; kill <= KILLS; kill++) {
      const server = await startServer({ env, dataDir });
      const enough = scene.charged.length + 10 + (roll() % 20);
      await vi.waitUntil(() => scene.charged.length >= enough, { timeout: 60_000, interval: 5 });
      await sleep(roll());
      await server.stop("SIGKILL");
      scene.storm.kills += 1;
    }
    scene.storm.isOver = true;
    const acknowledged = (await buying).flat();

    openShop(config);
    onTestFinished(() => (vi.useRealTimers(), closeShop()));
    for (const id of acknowledged) expect(findOrder(id).balance.isPaid).toBe(true);

    // Paystack recovers, and the recheck job gets two hours, with the clock moved by hand.
    const unsettled = () =>
      scene.charged.filter(({ reference }) => !findPayment(reference).receivedAt);
    const leftToTheJob = unsettled().length;
    gateway.fault = undefined;
    for (let minute = 0; minute < 120 && unsettled().length > 0; minute++) {
      letTimePass(MINUTE);
      await runDueJobs();
    }
    expect(unsettled()).toEqual([]);

    const placed = db
      .select()
      .from(orders)
      .all()
      .map(({ id }) => findOrder(id))
      .filter(({ status }) => status !== "checkout");
    const sold = placed.filter(({ status }) => status === "processing");
    const payments = scene.charged.map(({ reference }) => findPayment(reference));
    const used = payments.filter(({ status }) => status === "paid");
    const refundDue = sum(placed.map(({ balance }) => balance.refundDue));

    expect(used.map(({ orderId }) => orderId).sort()).toEqual(sold.map(({ id }) => id).sort());
    expect(sum(sold.map(({ total }) => total)) + refundDue).toBe(
      sum(scene.charged.map(({ amount }) => amount)),
    );
    for (const [index, product] of products.entries()) {
      const lines = sold
        .flatMap((order) => order.lines)
        .filter((line) => line.productId === product.id);
      expect(onHand(product.stockItemId) + sum(lines.map((line) => line.quantity))).toBe(
        stocks[index],
      );
    }
    expect(scene.storm.serverErrors).toBe(0);
    expect(await runShea(["doctor"], env)).toMatchObject({ status: 0 });

    console.log(
      `${KILLS} kills: ${payments.length} charges made ${sold.length} paid orders and ` +
        `${payments.length - used.length} refunds due. The recheck job found ${leftToTheJob} of them.`,
    );
  },
);
