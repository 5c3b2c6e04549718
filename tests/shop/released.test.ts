import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { getSettings } from "~/domain/settings";
import { parseConfig } from "~/lib/config";
import { pictureFile } from "~/lib/media";
import { restore } from "~/workflows/backup/restore";
import { importFile } from "~/workflows/importing/import-file";
import { closeShop, openShop } from "~/workflows/startup/open";
import { checkCredentials } from "~/workflows/users/credentials";
import { figuresAt } from "../released/figures";
import { PASSWORD } from "../support/samples";
import { scratchFolder } from "../support/scratch";

const formats = readdirSync("tests/released").filter((name) => /^\d+$/.test(name));

describe.each(formats)("what release format %s stored", (format) => {
  const kept = (name) => join("tests/released", format, name);
  const recorded = JSON.parse(readFileSync(kept("figures.json"), "utf8"));
  let dataDir;

  beforeEach(async () => {
    vi.setSystemTime(recorded.time);
    dataDir = scratchFolder();
    const settings = { SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" };
    await restore(kept("backup.tar.gz"), parseConfig(settings));
    openShop(parseConfig(settings));
  });

  afterEach(() => {
    closeShop();
    vi.useRealTimers();
  });

  test("opens with every order, count and report figure the same", () => {
    expect(figuresAt(recorded.time)).toEqual(recorded);
    expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]);
  });

  test("keeps the limit on unpaid orders that it had, and its other ways to pay", () => {
    expect(getSettings("payments")).toMatchObject({ mostUnpaidUnits: 300, transfer: true });
  });

  test("keeps its logins and its pictures", async () => {
    const owner = await checkCredentials({ email: "owner@example.com", password: PASSWORD });
    expect(owner.role).toBe("admin");

    const [{ key }] = recorded.products[0].pictures;
    expect(existsSync(join(dataDir, "media", pictureFile(key, 400)))).toBe(true);
  });

  test("reads its own export back, and changes no product", async () => {
    const report = await importFile(kept("export.csv"), { dryRun: false, withImages: false });
    expect(report).toMatchObject({ created: 0, errors: [] });
    expect(figuresAt(recorded.time).products).toEqual(recorded.products);
  });
});
