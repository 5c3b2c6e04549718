import { rmSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../support/folders";
import { startMailServer } from "../../support/mail-server";
import { startServer } from "../../support/server";
import { visitor } from "../../support/visitor";

test("mail written without a mail server goes once the shop is given one", async () => {
  const dataDir = tempFolder();
  const before = await startServer({ live: true, dataDir });
  await visitor(before).post("/newsletter", { email: "early@example.com" });
  await expect.poll(() => jobsIn(dataDir), { timeout: 20_000 }).toBe(0);
  await before.stop();

  const smtp = await startMailServer();
  const after = await startServer({ live: true, dataDir, env: smtp.env });
  onTestFinished(async () => {
    await after.stop();
    await smtp.stop();
    rmSync(dataDir, { recursive: true });
  });
  await expect.poll(() => smtp.to("early@example.com"), { timeout: 20_000 }).toHaveLength(1);
});

function jobsIn(dataDir) {
  const sqlite = new Database(`${dataDir}/shop.sqlite`, { readonly: true });
  const count = sqlite.prepare("SELECT count(*) FROM jobs WHERE kind = 'send-mail'").pluck().get();
  sqlite.close();
  return count;
}
