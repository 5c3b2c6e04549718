import fs, { readdirSync, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { lastBackup } from "~/domain/backups";
import { startAttempt } from "~/domain/payments/attempts";
import { DAY, HOUR, MINUTE, now } from "~/lib/clock";
import { backUpDaily, backUpNow } from "~/workflows/backup/daily";
import { examineShop } from "~/workflows/doctor";
import { currentTroubles } from "~/workflows/health/troubles";
import { checkDatabase, checkHealth } from "~/workflows/health/watch";
import { runDueJobs } from "~/workflows/jobs/loop";
import { expectWebhooksAfresh, receiveWebhook } from "~/workflows/payments/webhook";
import { shop as running } from "~/workflows/shop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { damageTable } from "../support/damage";
import { aProduct, aUser, buy, checkOut } from "../support/factories";
import { startMailServer } from "../support/mail-server";
import { deliver, REFUND_FAULTS } from "../support/money";
import { letTimePass, withShop } from "../support/shop";

let smtp, owner;
beforeEach(async () => {
  smtp = await startMailServer();
});
afterEach(() => smtp.stop());
const shop = withShop(() => smtp.env);
beforeEach(() => {
  owner = aUser({ role: "admin" });
  expectWebhooksAfresh();
});

async function troublesAfter(time, startedAt = now() + time) {
  letTimePass(time);
  await checkHealth(startedAt);
  return currentTroubles().map(({ name }) => name);
}

async function alerts() {
  await runDueJobs(["send-mail"]);
  return smtp.to(owner.email).filter(({ subject }) => subject.includes("needs attention"));
}

async function doctorsFailures() {
  const failures = [];
  for await (const [name, { status }] of examineShop())
    if (status === "failed") failures.push(name);
  return failures;
}

function pretendFreeSpace(megabytes) {
  const spy = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: megabytes, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

function reopen(whileClosed = () => undefined) {
  const { config } = running();
  closeShop();
  whileClosed();
  openShop(config);
}

const aCheckout = () =>
  checkOut(aUser(), { items: [{ variantId: aProduct().variantId, quantity: 1 }] });

test("a shop that is well has no trouble, and mails no one", async () => {
  expect(await troublesAfter(HOUR)).toEqual([]);
  expect([await alerts(), await doctorsFailures()]).toEqual([[], []]);
});

test("trouble is mailed at once, then daily, through a restart too, and fails the doctor", async () => {
  pretendFreeSpace(900);
  expect(await troublesAfter(0)).toEqual(["disk-low"]);
  const [alert] = await alerts();
  expect(alert.text).toMatch(/nearly full.*free some space.*900 MB is free/);
  expect(await doctorsFailures()).toEqual(["Disk"]);

  reopen();
  await troublesAfter(23 * HOUR);
  expect(await alerts()).toHaveLength(1);
  await troublesAfter(HOUR);
  expect(await alerts()).toHaveLength(2);
});

test("a backup does not take the last of the disk", async () => {
  pretendFreeSpace(0);
  expect(await backUpNow()).toContain("The disk is too full");
  expect(await troublesAfter(0)).toEqual(["disk-low", "backup-failed"]);
});

describe("webhooks", () => {
  test("that stay away while payments succeed are trouble, until one comes", async () => {
    const product = aProduct();
    letTimePass(2 * MINUTE);
    await buy(shop.gateway, product);
    expect(await troublesAfter(HOUR)).toEqual([]);
    await buy(shop.gateway, product);
    expect(await troublesAfter(MINUTE)).toEqual([]);
    expect(await troublesAfter(5 * MINUTE)).toEqual(["webhooks-missing"]);
    expect(await doctorsFailures()).toEqual(["Webhooks"]);

    await deliver(shop.gateway.webhooks.at(-1));
    expect(await troublesAfter(HOUR)).toEqual([]);
  });

  test("with a wrong signature are trouble only when they are about the shop's payments", async () => {
    await buy(shop.gateway, aProduct());
    const [webhook] = shop.gateway.webhooks;
    const strangers = JSON.stringify({ event: "charge.success", data: { reference: "theirs" } });
    expect(await receiveWebhook(Buffer.from(strangers), "wrong")).toBe(false);
    expect(await troublesAfter(0)).toEqual([]);

    expect(await receiveWebhook(Buffer.from(webhook.body), "wrong")).toBe(false);
    expect(await troublesAfter(0)).toEqual(["webhook-signature"]);
    await deliver(webhook);
    expect(await troublesAfter(0)).toEqual([]);
  });
});

describe("jobs", () => {
  test("that wait are trouble, but not just after a start", async () => {
    const startedAt = now();
    startAttempt(aCheckout());
    expect(await troublesAfter(20 * MINUTE)).toEqual([]);
    expect(await troublesAfter(0, startedAt)).toEqual(["jobs-late"]);

    await runDueJobs();
    expect(await troublesAfter(0, startedAt)).toEqual([]);
  });

  test("that gave up are trouble for a day", async () => {
    startAttempt(aCheckout());
    shop.gateway.fault = REFUND_FAULTS.allDown;
    letTimePass(4 * DAY);
    await runDueJobs();
    expect(await troublesAfter(0)).toEqual(["checks-failed"]);
    expect(await troublesAfter(DAY + MINUTE)).toEqual([]);
  });
});

test("a day and more without a backup is trouble, until one is made", async () => {
  const startedAt = now();
  await backUpDaily();
  expect(await troublesAfter(29 * HOUR, startedAt)).toEqual([]);
  expect(await troublesAfter(2 * HOUR, startedAt)).toEqual(["backup-late"]);
  await backUpNow();
  expect(currentTroubles()).toEqual([]);
});

describe("one damaged page", () => {
  const damage = () => reopen(() => damageTable(join(shop.dataDir, "shop.sqlite"), "reviews"));
  const backups = () =>
    readdirSync(join(shop.dataDir, "backups")).map((name) => [
      name,
      readFileSync(join(shop.dataDir, "backups", name)),
    ]);

  test("is found between backups", async () => {
    await checkDatabase();
    expect(currentTroubles()).toEqual([]);
    damage();
    await checkDatabase();
    expect(await troublesAfter(0)).toEqual(["database-damaged"]);
    expect(await doctorsFailures()).toEqual(["Database"]);
  });

  test("never counts as a backup, pushes out no good one, and the owner is told", async () => {
    await backUpDaily();
    const [good, last] = [backups(), lastBackup()];
    damage();

    expect(await backUpNow()).toContain("The database is damaged");
    for (let day = 0; day < 8; day += 1) {
      letTimePass(DAY);
      await backUpDaily();
    }
    expect([backups(), lastBackup()]).toEqual([good, last]);
    expect(await troublesAfter(0)).toEqual(["database-damaged", "backup-failed"]);
    expect((await alerts())[0].text).toContain("restore a backup today");
  });
});
