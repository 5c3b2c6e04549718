import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { holdCheckpoints, writeInBulk } from "~/db/wal";
import { writeFact } from "~/domain/installation";
import { MEGABYTE } from "~/lib/uploads";
import { withShop } from "../support/shop";

withShop();

const databaseSize = () => statSync(db.$client.name).size;
const setting = () => db.$client.pragma("wal_autocheckpoint", { simple: true });
const writeMuch = () => writeFact("replica", "x".repeat(10 * MEGABYTE));

test("a bulk write's checkpoint comes after its commit, not with it", async () => {
  const writing = writeInBulk(writeMuch);
  expect(databaseSize()).toBeLessThan(10 * MEGABYTE);
  await writing;
  expect(databaseSize()).toBeGreaterThan(10 * MEGABYTE);
});

test("a bulk write makes no checkpoint while they are held for Litestream", async () => {
  holdCheckpoints();
  await writeInBulk(writeMuch);
  expect(databaseSize()).toBeLessThan(10 * MEGABYTE);
  expect(setting()).toBe(0);
});

test("a bulk write that fails leaves checkpoints as they were", async () => {
  const before = setting();
  await expect(writeInBulk(() => db.$client.exec("nonsense"))).rejects.toThrow("syntax");
  expect(setting()).toBe(before);
});
