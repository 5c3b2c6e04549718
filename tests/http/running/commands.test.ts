import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../../support/samples";
import { scratchFolder } from "../../support/scratch";
import { runShea, startLiveShop, startServer } from "../../support/server";
import { visitor } from "../../support/visitor";

async function liveShop(options) {
  const shop = await startLiveShop(options);
  onTestFinished(shop.stop);
  return shop;
}

test("a wrong setting stops the start and is named", async () => {
  expect(await runShea(["start"], { PORT: "eighty" })).toEqual({
    status: 1,
    output: "PORT must be a number\n",
  });
});

test("a live database refuses to be a demo", async () => {
  const dataDir = scratchFolder();
  await (await startServer({ live: true, dataDir })).stop();
  const { status, output } = await runShea(["start"], { DATA_DIR: dataDir });
  expect(status).toBe(1);
  expect(output).toContain("holds a live shop");
});

test("the set-up link makes the first admin, once", async () => {
  const shop = await liveShop({ withAdmin: false });
  const [link] = shop.output().match(/\/setup\?token=\w+/);
  const account = { name: "Owner", email: "owner@example.com", password: PASSWORD };
  const owner = visitor(shop);

  expect((await owner.post("/setup?token=guess", account)).status).toBe(404);
  expect((await owner.post(link, account)).location).toBe("/admin");
  expect((await owner.get("/admin")).status).toBe(200);
  expect((await visitor(shop).get(link)).status).toBe(404);
});

test("create-admin resets a password and ends the account's sessions", async () => {
  const shop = await liveShop();
  const owner = visitor(shop);
  await owner.logIn(shop.admin);

  const { output } = await runShea(["create-admin", shop.admin.email], {
    SHOP_URL: shop.url,
    DATA_DIR: shop.dataDir,
  });
  expect((await owner.get("/admin")).status).toBe(302);

  await owner.logIn({ email: shop.admin.email, password: output.match(/Password: (\S+)/)[1] });
  expect((await owner.get("/admin")).status).toBe(200);
});
