import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startMailServer } from "../../support/mail-server";
import { PASSWORD } from "../../support/samples";
import { scratchFolder } from "../../support/scratch";
import { freePort, runShea, startDemo, startLiveShop } from "../../support/server";
import { visitor, wordsOf } from "../../support/visitor";

const HERE = "/admin/settings/connections";
const MAIL_PASSWORD = "p/a#s?s%41word";
const WITHOUT_KEY = { PAYSTACK_SECRET_KEY: undefined };

async function ownerOf(shop) {
  const owner = await visitor(shop).loggedIn(shop.admin);
  async function submit(fields) {
    const answer = await owner.post(HERE, fields);
    return answer.location ? owner.get(answer.location) : answer;
  }
  return { ...owner, submit };
}

describe("a live shop with nothing set on the server", () => {
  let shop, smtp, owner, key, mail;

  beforeAll(async () => {
    [shop, smtp] = await Promise.all([
      startLiveShop({ env: { ...WITHOUT_KEY, LOG_LEVEL: "debug" } }),
      startMailServer({ password: MAIL_PASSWORD }),
    ]);
    owner = await ownerOf(shop);
    key = {
      intent: "paystack",
      secretKey: shop.gateway.env.PAYSTACK_SECRET_KEY,
      password: PASSWORD,
    };
    mail = {
      intent: "mail",
      host: "127.0.0.1",
      port: smtp.port,
      user: "shop",
      mailPassword: MAIL_PASSWORD,
      from: "shop@example.com",
      password: PASSWORD,
    };
  });

  afterAll(() => Promise.all([shop.stop(), smtp.stop()]));

  function expectNoSecretIn(text) {
    for (const secret of [key.secretKey, MAIL_PASSWORD, encodeURIComponent(MAIL_PASSWORD)]) {
      expect(text.includes(secret)).toBe(false);
    }
  }

  test.each([
    [{ password: "a wrong guess" }, "That is not your current password"],
    [{ secretKey: "pk_test_public" }, "That is the public key"],
    [{ secretKey: "sk_test_mistyped" }, "The key was not saved. Paystack says: Invalid key"],
  ])("a key with %j is refused, and not shown again", async (change, message) => {
    const page = await owner.submit({ ...key, ...change });
    expect(wordsOf(page)).toContain(message);
    expect(wordsOf(page)).toContain("Paystack Not connected");
    expect(page.text).not.toContain(change.secretKey ?? key.secretKey);
  });

  test("a saved key works at once, with its badge and the webhook address", async () => {
    const page = await owner.submit({ ...key, secretKey: ` ${key.secretKey}\n` });
    expect(wordsOf(page)).toContain("Paystack Test No real money moves");
    expect(page.text).toContain(`value="${shop.url}/webhooks/paystack"`);
    expect(wordsOf(await owner.submit({ intent: "test-paystack" }))).toContain("ready to take");
  });

  test("Test finds what a key check cannot, and ends the trouble once it is mended", async () => {
    shop.gateway.business.disabled = true;
    expect(wordsOf(await owner.submit({ intent: "test-paystack" }))).toContain("been disabled");
    expect((await owner.get("/health")).status).toBe(503);

    shop.gateway.business.disabled = false;
    await owner.submit({ intent: "test-paystack" });
    expect((await owner.get("/health")).status).toBe(200);
  });

  test("a mail server that refuses the login is not saved, and the form keeps the rest", async () => {
    const page = await owner.submit({ ...mail, mailPassword: "mistyped" });
    expect(wordsOf(page)).toMatch(/Nothing was saved.*Wrong password/);
    expect(page.text).toContain('value="shop@example.com"');
    expect(page.text).not.toContain("mistyped");
  });

  test("a saved mail server sends what was waiting, in the shop's name", async () => {
    await visitor(shop).post("/newsletter", { email: "early@example.com" });
    expectNoSecretIn((await owner.submit(mail)).text);

    await expect.poll(() => smtp.to("early@example.com"), { timeout: 20_000 }).toHaveLength(1);
    expect(smtp.to("early@example.com")[0].from).toEqual({ name: "Shea", address: mail.from });
  });

  test("Test sends a real mail, and shows a refusal of the sender", async () => {
    Object.assign(smtp, { refuseAt: "data", refuse: "554 Sender is not verified" });
    expect(wordsOf(await owner.submit({ intent: "test-mail" }))).toContain("not verified");
    smtp.refuse = undefined;

    expect(wordsOf(await owner.submit({ intent: "test-mail" }))).toContain("A test was sent");
    expect(smtp.to(shop.admin.email).map(({ subject }) => subject)).toContain("A test from Shea");
  });

  test("a blank password keeps the saved one, but never for another server", async () => {
    const blank = { ...mail, mailPassword: "" };
    const moved = await owner.submit({ ...blank, port: await freePort() });
    expect(wordsOf(moved)).toContain("Enter the mail password for this server");

    const kept = await owner.submit({ ...blank, from: "hello@example.com" });
    expect(wordsOf(kept)).toContain("Mail goes from hello@example.com");
  });

  test("changes are audited, and no secret is in a page, the log or a backup", async () => {
    const audit = await owner.get("/admin/audit");
    expect(wordsOf(audit)).toContain("Paystack key: a test key was saved");
    expect(wordsOf(audit)).toContain("Mail server: 127.0.0.1, sending from hello@example.com");

    const archive = join(scratchFolder(), "shop.tar.gz");
    await runShea(["backup", archive], shop.settings);
    const unpacked = gunzipSync(readFileSync(archive)).toString("latin1");
    expect(unpacked).toContain("connection:paystack");
    expect(unpacked).not.toContain(readFileSync(join(shop.dataDir, "secrets.key"), "utf8"));
    for (const text of [audit.text, (await owner.get(HERE)).text, shop.output(), unpacked]) {
      expectNoSecretIn(text);
    }
    expect((await runShea(["doctor"], shop.settings)).output).toMatch(
      /^ok +Mail.*\nok +Paystack +the key is accepted/m,
    );
  });

  test("restored on another server, the shop asks for them again", async () => {
    const [archive, dataDir] = [join(scratchFolder(), "shop.tar.gz"), scratchFolder()];
    await runShea(["backup", archive], shop.settings);
    await runShea(["restore", archive], { ...shop.settings, DATA_DIR: dataDir });
    const moved = await startLiveShop({ dataDir, env: WITHOUT_KEY });
    onTestFinished(moved.stop);

    const there = await ownerOf(moved);
    expect(wordsOf(await there.get("/admin"))).toMatch(/cannot be read.*Paystack key, Mail server/);
    await there.submit(key);
    await there.submit({ intent: "remove-mail", password: PASSWORD });
    expect((await there.get("/health")).status).toBe(200);
  });

  test("removing the key asks for the password too", async () => {
    const remove = (password) => owner.submit({ intent: "remove-paystack", password });
    expect(wordsOf(await remove("a wrong guess"))).toContain("Paystack Test");
    expect(wordsOf(await remove(PASSWORD))).toContain("Paystack Not connected");
  });
});

test("a key that is set on the server wins, and cannot be changed", async () => {
  const shop = await startLiveShop();
  onTestFinished(shop.stop);
  const owner = await ownerOf(shop);

  const page = await owner.get(HERE);
  expect(wordsOf(page)).toContain("This is set on the server");
  expect(page.text).not.toMatch(/name="secretKey"|sk_test/);
  const fields = { intent: "paystack", secretKey: "sk_test_other", password: PASSWORD };
  expect((await owner.post(HERE, fields)).status).toBe(409);
});

test("the demo refuses a live key", async () => {
  const demo = await startDemo();
  onTestFinished(demo.stop);
  const fields = { intent: "paystack", secretKey: "sk_live_real", password: demo.admin.password };
  expect(wordsOf(await (await ownerOf(demo)).submit(fields))).toContain("takes only a test key");
});
