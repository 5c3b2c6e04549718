import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aProduct } from "../../support/factories";
import { startGateway } from "../../support/gateway";
import { ADDRESS, PASSWORD } from "../../support/samples";
import { scratchFolder } from "../../support/scratch";
import { freePort, startLiveShop } from "../../support/server";
import { visitor } from "../../support/visitor";

function stockedFolder() {
  const dataDir = scratchFolder();
  openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" }));
  const product = aProduct();
  closeShop();
  return { dataDir, product };
}

async function reachCheckout(buyer, product) {
  await buyer.register();
  await buyer.post("/cart", { intent: "add", productId: product.id });
  return (await buyer.post("/checkout", ADDRESS)).location;
}

test("a request's log line has its id, and no token or password", async () => {
  const shop = await startLiveShop();
  const token = "0123456789abcdef".repeat(3);
  const { headers } = await visitor(shop).get(`/setup/${token}?token=${token}`);
  await visitor(shop).logIn(shop.admin);
  await shop.stop();

  const lines = shop
    .output()
    .match(/^\{.*\}$/gm)
    .map(JSON.parse);
  expect(lines).toContainEqual(
    expect.objectContaining({
      requestId: headers.get("X-Request-Id"),
      path: "/setup/…",
      status: 404,
    }),
  );
  expect(shop.output()).not.toContain(token);
  expect(shop.output()).not.toContain(PASSWORD);
});

test("SIGTERM lets the request in hand finish", async () => {
  const { dataDir, product } = stockedFolder();
  const shop = await startLiveShop({ dataDir });
  const buyer = visitor(shop);
  const checkout = await reachCheckout(buyer, product);

  let stopped;
  shop.gateway.fault = async () => {
    stopped = shop.stop();
    await sleep(300);
  };
  expect((await buyer.post(checkout)).location).toContain(shop.gateway.url);
  await stopped;
});

test("a full disk refuses writes clearly, and browsing goes on", async () => {
  const { dataDir, product } = stockedFolder();
  // No file may grow past this many blocks, which is all that a full disk means to SQLite.
  const launcher = ["sh", "-c", 'ulimit -f 600; exec "$0" "$@"'];
  const shop = await startLiveShop({ dataDir, launcher });
  onTestFinished(shop.stop);

  let answer;
  let email;
  for (let count = 0; count < 200 && answer?.status !== 503; count++) {
    email = `buyer-${count}@example.com`;
    answer = await visitor(shop).register(email);
  }
  expect(answer.status).toBe(503);
  expect(answer.text).toContain("The shop cannot save anything just now");
  expect(answer.text).toContain(email);
  expect((await visitor(shop).get(`/product/${product.slug}`)).status).toBe(200);
});

test("the same build sells under remix-serve", async () => {
  const { dataDir, product } = stockedFolder();
  const gateway = await startGateway();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const remixServe = createRequire(import.meta.url).resolve("@remix-run/serve/dist/cli.js");
  const server = spawn(process.execPath, [remixServe, resolve("build/server/index.js")], {
    env: {
      ...gateway.env,
      NODE_ENV: "production",
      HOST: "127.0.0.1",
      PORT: port,
      SHOP_URL: url,
      DATA_DIR: dataDir,
    },
    stdio: "ignore",
  });
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await once(server, "close");
    gateway.stop();
  });

  const buyer = visitor({ url });
  await vi.waitFor(() => buyer.get("/healthz"), { timeout: 30_000 });
  const gatewayPage = await buyer.post(await reachCheckout(buyer, product));
  const paid = await buyer.post(gatewayPage.location, { choice: "pay" });
  expect((await buyer.get(paid.location)).location).toContain("/order-confirmation");
  expect((await buyer.get("/admin")).status).toBe(302);
});
