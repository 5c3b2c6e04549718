import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { SECOND } from "~/lib/clock";
import { hasLitestream } from "~/services/litestream";
import { s3Storage } from "~/services/storage/s3";
import { filesIn } from "~/workflows/backup/bucket";
import { apiOf, checkoutOf } from "../../support/api-client";
import { damageTable } from "../../support/damage";
import { startGateway } from "../../support/gateway";
import { aPhoto, multipart } from "../../support/photos";
import { backupEnvFor, hasS3Server, startS3Server } from "../../support/s3";
import { PASSWORD } from "../../support/samples";
import { scratchFolder } from "../../support/scratch";
import { runShea, startServer } from "../../support/server";
import { visitor, wordsOf } from "../../support/visitor";

const ADMIN = { email: "owner@example.com", password: PASSWORD };
const WITHOUT_LITESTREAM = { PATH: "" };
const patiently = (read) => expect.poll(read, { timeout: 45 * SECOND, interval: 250 });

const childrenOf = (pid) =>
  spawnSync("pgrep", ["-P", pid]).stdout.toString().split("\n").filter(Boolean).map(Number);

/** The shop's `litestream sync` calls are brief, so a child can end just after it is listed. */
function killChild(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

describe.skipIf(!hasS3Server)("with a backup bucket", { timeout: 180 * SECOND }, () => {
  let s3;
  beforeAll(async () => {
    s3 = await startS3Server();
  });
  afterAll(() => s3?.stop());

  /** A gateway and a bucket, which outlive the servers that come and go on them. */
  async function aBusiness(more = {}) {
    const [gateway, bucket] = [await startGateway(), await s3.newBucket()];
    onTestFinished(gateway.stop);
    const env = {
      ...backupEnvFor(bucket),
      PAYSTACK_API_URL: gateway.url,
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      ...more,
    };

    async function start(dataDir) {
      const server = await startServer({ live: true, dataDir, env });
      onTestFinished(() => server.stop());
      gateway.webhookUrl = `${server.url}/webhooks/paystack`;
      const owner = await visitor(server).loggedIn(ADMIN);
      const read = async (path) => wordsOf(await owner.get(path));
      return { ...server, owner, read, api: await apiOf(server) };
    }

    const rebuild = (DATA_DIR, changes) =>
      runShea(["restore-from-bucket"], {
        ...env,
        SHOP_URL: "http://127.0.0.1",
        DATA_DIR,
        ...changes,
      });
    const storage = s3Storage(bucket);
    const names = async (prefix) => (await filesIn(storage, prefix)).map(({ name }) => name);
    return { gateway, storage, names, start, rebuild };
  }

  /** Saves the key in Settings, and adds a product with a photo. */
  async function furnish({ owner, api }, gateway) {
    const secretKey = gateway.env.PAYSTACK_SECRET_KEY;
    await owner.post("/admin/settings/connections", { secretKey, password: PASSWORD });
    const admin = await api.logIn(ADMIN);
    const { imageUrl } = await admin.post("/upload", multipart({ image: await aPhoto() }));
    const made = await admin.post("/products", {
      name: "Sample soap",
      description: "Soap",
      sku: "SOAP",
      brand: "Sample",
      gender: "women",
      category: "foot",
      collections: "Glow",
      price: 900,
      countInStock: 99_999,
      sizes: [],
      skinColor: [],
      images: [{ url: imageUrl }, { url: imageUrl }],
    });
    return { product: { id: made._id }, picture: new URL(imageUrl).pathname };
  }

  async function sell(customer, product, gateway) {
    const { _id: id, payment } = await customer.post("/checkout", checkoutOf(product));
    const sale = { id, reference: payment.reference, at: Date.now() };
    await gateway.pay(payment.reference);
    return sale;
  }

  function readFrom(dataDir, query) {
    const client = new Database(join(dataDir, "shop.sqlite"));
    const rows = client.prepare(query).pluck().all();
    client.close();
    return rows;
  }

  const placedIn = (dataDir) =>
    readFrom(dataDir, "SELECT id FROM orders WHERE status <> 'checkout'");

  /** Nothing gets to send a last word. */
  async function killDisk(server) {
    childrenOf(server.pid).forEach(killChild);
    process.kill(server.pid, "SIGKILL");
    const diedAt = Date.now();
    await server.stop();
    rmSync(server.dataDir, { recursive: true });
    return diedAt;
  }

  describe.skipIf(!hasLitestream())("and Litestream", () => {
    test("a disk that dies while the shop sells costs at most 5 s, whose charges are listed", async () => {
      const { gateway, start, rebuild } = await aBusiness();
      const shop = await start(scratchFolder());
      const { product, picture } = await furnish(shop, gateway);
      const customer = await shop.api.register();
      await patiently(() => shop.read("/admin/backups")).toMatch(
        /Continuous.*at most \d+ seconds? behind/,
      );

      const sales = [];
      const selling = (async () => {
        for (;;) sales.push(await sell(customer, product, gateway));
      })().catch(() => undefined);
      await sleep(9 * SECOND);
      // One buyer is on Paystack's page, and pays when the shop is gone.
      const other = await (await shop.api.register()).post("/checkout", checkoutOf(product));
      const diedAt = await killDisk(shop);
      await selling;
      await gateway.pay(other.payment.reference);

      const dataDir = scratchFolder();
      expect(await rebuild(dataDir)).toMatchObject({
        status: 0,
        output: expect.stringContaining("continuous copy"),
      });
      const kept = placedIn(dataDir);
      const lost = sales.filter(({ id }) => !kept.includes(id));
      expect(kept.length).toBeGreaterThan(10);
      expect(lost.filter(({ at }) => diedAt - at > 5 * SECOND)).toEqual([]);

      const rebuilt = await start(dataDir);
      const charges = gateway.books.all().filter(({ status }) => status === "success");
      const settled = "SELECT reference FROM payments WHERE received > 0 ORDER BY 1";
      await patiently(() => readFrom(dataDir, settled)).toEqual(
        charges.map(({ reference }) => reference).sort(),
      );

      const pages = [1, 2, 3, 4, 5].map((page) => rebuilt.read(`/admin/payments?page=${page}`));
      const listed = (await Promise.all(pages)).join("");
      const paidFor = readFrom(dataDir, "SELECT reference FROM payments WHERE status = 'paid'");
      for (const { reference } of charges.filter((one) => !paidFor.includes(one.reference))) {
        expect(listed).toContain(reference);
      }
      expect((await rebuilt.owner.get(picture)).status).toBe(200);
      expect((await runShea(["doctor"], rebuilt.settings)).output).not.toMatch(/^failed/m);
    });

    test("a new replica begins if Litestream dies or the log starts over, and it ends with the shop", async () => {
      const { gateway, start, rebuild, names } = await aBusiness();
      const shop = await start(scratchFolder());
      const { product } = await furnish(shop, gateway);
      await patiently(() => names("replicas/")).not.toEqual([]);

      const [first] = childrenOf(shop.pid);
      process.kill(first, "SIGKILL");
      const { id } = await sell(await shop.api.register(), product, gateway);
      const replicas = async () =>
        new Set((await names("replicas/")).map((one) => one.split("/")[1]));
      await patiently(async () => (await replicas()).size).toBe(2);

      // As an operator might, with SQLite's own shell.
      readFrom(shop.dataDir, "PRAGMA wal_checkpoint(TRUNCATE)");
      await patiently(async () => (await replicas()).size).toBe(3);

      const running = childrenOf(shop.pid);
      await shop.stop("SIGKILL");
      const states = () => spawnSync("ps", ["-o", "stat=", "-p", running.join()]).stdout.toString();
      await patiently(() => states().replace(/Z\S*|\s/g, "")).toBe("");

      const dataDir = scratchFolder();
      const refused = await rebuild(dataDir, WITHOUT_LITESTREAM);
      expect(refused).toMatchObject({
        status: 1,
        output: expect.stringContaining("needs Litestream"),
      });
      await rebuild(dataDir);
      expect(placedIn(dataDir)).toEqual([id]);
    });
  });

  test("without Litestream the database goes up hourly, and each picture once", async () => {
    const { gateway, storage, names, start, rebuild } = await aBusiness(WITHOUT_LITESTREAM);
    const shop = await start(scratchFolder());
    await patiently(() => shop.read("/admin/backups")).toMatch(
      /Hourly.*at most \d+ seconds? behind/,
    );
    const { product, picture } = await furnish(shop, gateway);
    const onDisk = readdirSync(join(shop.dataDir, "media")).map((name) => `media/${name}`);
    await patiently(() => names("media/")).toEqual(onDisk);
    const sent = await filesIn(storage, "media/");

    const customer = await shop.api.register();
    const before = await sell(customer, product, gateway);
    await sleep(SECOND);
    await shop.owner.post("/admin/backups");
    const after = await sell(customer, product, gateway);
    expect(await filesIn(storage, "media/")).toEqual(sent);
    const daily = await storage.get((await names("daily-"))[0]);
    expect(gunzipSync(Buffer.concat(await daily.body.toArray())).includes("media/")).toBe(false);
    await killDisk(shop);

    // The server is first started by mistake, on its empty disk.
    const dataDir = scratchFolder();
    const untouched = await filesIn(storage, "");
    const empty = await start(dataDir);
    await patiently(() => empty.read("/admin")).toMatch(
      /another shop's backups.*restore-from-bucket/,
    );
    await empty.owner.post("/admin/backups");
    await empty.stop();
    expect(await filesIn(storage, "")).toEqual(untouched);

    expect((await rebuild(dataDir)).status).toBe(0);
    expect(placedIn(dataDir)).toEqual([before.id]);
    const rebuilt = await start(dataDir);
    await patiently(() => rebuilt.read("/admin/payments")).toMatch(
      new RegExp(
        `${after.reference} The shop has no record of asking for it.*Name: Sample Buyer.*1 × Sample soap`,
      ),
    );
    expect(await rebuilt.read("/admin/payments")).toContain("Payment problems (1)");
    expect((await rebuilt.owner.get(picture)).status).toBe(200);
    expect((await rebuilt.owner.get("/health")).status).toBe(200);
  });

  test("a bucket that has been emptied is filled again", async () => {
    const { gateway, storage, names, start, rebuild } = await aBusiness();
    const shop = await start(scratchFolder());
    const { product, picture } = await furnish(shop, gateway);
    const onDisk = readdirSync(join(shop.dataDir, "media"));
    await patiently(() => names("media/")).toHaveLength(onDisk.length);

    for (const name of await names("")) await storage.remove(name);
    const { id } = await sell(await shop.api.register(), product, gateway);
    await shop.owner.post("/admin/backups");
    await patiently(() => names("media/")).toHaveLength(onDisk.length);
    await killDisk(shop);

    const dataDir = scratchFolder();
    expect((await rebuild(dataDir)).status).toBe(0);
    expect(placedIn(dataDir)).toEqual([id]);
    expect(readdirSync(dataDir)).toContain("secrets.key");
    expect(readdirSync(join(dataDir, "media"))).toContain(picture.split("/").pop());
  });

  test("a damaged copy is passed over for an older one, and an empty bucket is named", async () => {
    const { storage, start, rebuild, names } = await aBusiness(WITHOUT_LITESTREAM);
    expect((await rebuild(scratchFolder())).output).toContain("There is no backup");

    const shop = await start(scratchFolder());
    await shop.owner.post("/admin/backups");
    expect(await shop.read("/admin/backups")).toContain("Backup made");
    expect(await names("latest")).toHaveLength(1);
    await shop.stop();
    const database = join(shop.dataDir, "shop.sqlite");
    damageTable(database, "reviews");
    await storage.putFile("latest.tar.gz", database, "application/gzip");

    const { status, output } = await rebuild(scratchFolder());
    expect(status, output).toBe(0);
    expect(output).toMatch(/latest.tar.gz .* is damaged.*\nRestored the archive daily-/);
  });
});
