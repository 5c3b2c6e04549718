import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { damageTable } from "../../support/damage";
import { aProduct } from "../../support/factories";
import { startGateway } from "../../support/gateway";
import { startMailServer } from "../../support/mail-server";
import { ADDRESS, PASSWORD } from "../../support/samples";
import { scratchFolder } from "../../support/scratch";
import { freePort, runShea, startLiveShop } from "../../support/server";
import { visitor } from "../../support/visitor";

function stockedFolder() {
  const dataDir = scratchFolder();
  openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" }));
  const product = aProduct();
  closeShop();
  return { dataDir, product };
}

async function reachCheckout(customer, product) {
  await customer.register();
  await customer.post("/cart", { intent: "add", productId: product.id });
  return (await customer.post("/checkout", ADDRESS)).location;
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
  const customer = visitor(shop);
  const checkout = await reachCheckout(customer, product);

  let stopped;
  shop.gateway.fault = async () => {
    stopped = shop.stop();
    await sleep(300);
  };
  expect((await customer.post(checkout)).location).toContain(shop.gateway.url);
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

test("a shop restarts on a full disk, serves pages, and says what is wrong", async () => {
  const { dataDir, product } = stockedFolder();
  const smtp = await startMailServer();
  onTestFinished(smtp.stop);
  const before = await startLiveShop({ dataDir });
  const { cookies } = await visitor(before).loggedIn(before.admin);
  const customer = visitor(before);
  await customer.post(await reachCheckout(customer, product));
  const [{ reference, amount }] = before.gateway.books.all();
  await before.stop();

  const launcher = ["sh", "-c", 'ulimit -f 0; exec "$0" "$@"'];
  const shop = await startLiveShop({ dataDir, launcher, env: smtp.env });
  onTestFinished(shop.stop);
  const owner = visitor(shop, cookies);

  expect((await visitor(shop).get(`/product/${product.slug}`)).status).toBe(200);
  expect((await owner.get("/healthz")).status).toBe(200);
  await expect.poll(async () => (await owner.get("/health")).status).toBe(503);
  expect((await owner.get("/admin")).text).toContain("The shop cannot save anything");
  await expect
    .poll(() => smtp.to(shop.admin.email)[0]?.text, { timeout: 20_000 })
    .toContain("The shop cannot save anything");

  const added = await visitor(shop).post("/belongings", { intent: "add", productId: product.id });
  expect(JSON.parse(added.text).problem).toContain("cannot save anything just now");
  shop.gateway.books.open({ reference, amount, currency: "NGN", email: "" });
  await shop.gateway.pay(reference);
  const back = await visitor(shop).get(`/checkout/return?reference=${reference}`);
  expect(back.text).toContain("We are confirming your payment");

  const { location } = await owner.post("/admin/backups");
  expect((await owner.get(location)).text).toContain("The backup did not finish");
});

test("when damage keeps the dashboard from loading, the owner is still told", async () => {
  const { dataDir } = stockedFolder();
  damageTable(`${dataDir}/shop.sqlite`, "day_sales");
  const shop = await startLiveShop({ dataDir });
  onTestFinished(shop.stop);
  const owner = await visitor(shop).loggedIn(shop.admin);

  const { location } = await owner.get("/admin");
  expect((await owner.get(location)).text).toContain("database is damaged");
  expect((await owner.get("/health")).status).toBe(503);
});

test("an idle connection is kept for longer than Caddy keeps it", async () => {
  const shop = await startLiveShop();
  onTestFinished(shop.stop);
  const { headers } = await visitor(shop).get("/healthz");
  expect(Number(headers.get("Keep-Alive").match(/timeout=(\d+)/)[1])).toBeGreaterThan(120);
});

test("a # that .env would take for a comment is named, with how to write it", async () => {
  const address = "smtp://shop:12#34@127.0.0.1:2525";
  const run = (SMTP_URL) =>
    runShea(["doctor"], {}, { ".env": `MAIL_FROM=shop@example.com\nSMTP_URL=${SMTP_URL}\n` });
  expect((await run(address)).output).toContain("put the whole address in quotes");
  expect((await run(`"${address}"`)).output).toContain("There is no shop");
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

  const customer = visitor({ url });
  await vi.waitFor(() => customer.get("/healthz"), { timeout: 30_000 });
  const gatewayPage = await customer.post(await reachCheckout(customer, product));
  const paid = await customer.post(gatewayPage.location, { choice: "pay" });
  expect((await customer.get(paid.location)).location).toContain("/order-confirmation");
  expect((await customer.get("/admin")).status).toBe(302);
});
