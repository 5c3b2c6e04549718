import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { carts, tokens } from "~/db/schema";
import { lastBackup } from "~/domain/backups";
import { addToCart } from "~/domain/cart/changes";
import { viewCart } from "~/domain/cart/view";
import { uploadedPicture } from "~/domain/media";
import { findOrder } from "~/domain/orders/view";
import { saveSettings } from "~/domain/settings";
import { tidyUp } from "~/domain/tidy";
import { issueToken, tokenHolder } from "~/domain/users/tokens";
import { DAY, HOUR, now } from "~/lib/clock";
import { pictureFile } from "~/lib/media";
import { backUpDaily } from "~/workflows/backup/daily";
import { clearLeftovers, draftOf, onWorkbench } from "~/workflows/backup/workbench";
import { troubleDetail } from "~/workflows/health/troubles";
import { doHousekeeping } from "~/workflows/jobs/housekeeping";
import { runDueJobs } from "~/workflows/jobs/loop";
import { storeImage } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";
import { confirmPayment } from "~/workflows/payments/confirm";
import { updateProduct } from "../support/catalogue";
import { aProduct, aUser, buy, checkOut, putInCart, startPaying } from "../support/factories";
import { aPhoto, aVideo } from "../support/photos";
import { scratchFolder } from "../support/scratch";
import { letTimePass, withShop } from "../support/shop";

const shop = withShop();

test("one backup is made a day, and the newest seven are kept", async () => {
  for (let day = 0; day < 9; day++) {
    letTimePass(DAY);
    await backUpDaily();
  }
  const madeAt = now();
  letTimePass(1);
  await backUpDaily();

  const kept = readdirSync(join(shop.dataDir, "backups")).sort();
  expect(kept).toHaveLength(7);
  expect(kept.at(-1)).toBe(`daily-${new Date(madeAt).toISOString().slice(0, 10)}.tar.gz`);
  expect(lastBackup().at).toBe(madeAt);
});

test("a backup that fails is reported until one succeeds", async () => {
  writeFileSync(join(shop.dataDir, "backups"), "a file where the folder should be");
  await backUpDaily();
  expect(troubleDetail("backup-failed")).toContain("backups");
  expect(lastBackup()).toBeUndefined();

  rmSync(join(shop.dataDir, "backups"));
  letTimePass(HOUR);
  await backUpDaily();
  expect(troubleDetail("backup-failed")).toBeUndefined();
  expect(lastBackup().bytes).toBeGreaterThan(0);
});

test("expired sessions and abandoned guest carts go, and saved carts stay", () => {
  const product = aProduct();
  const customer = aUser();
  issueToken("session", customer.id);
  putInCart(customer, product);
  addToCart({ guestId: "guest_long_gone" }, { variantId: product.variantId, quantity: 1 });

  letTimePass(61 * DAY);
  const fresh = issueToken("session", customer.id);
  addToCart({ guestId: "guest_today" }, { variantId: product.variantId, quantity: 1 });
  tidyUp();

  expect(db.select().from(tokens).all()).toHaveLength(1);
  expect(tokenHolder("session", fresh).id).toBe(customer.id);
  expect(
    db
      .select()
      .from(carts)
      .all()
      .map((cart) => cart.guestId),
  ).toEqual([null, "guest_today"]);
  expect(viewCart({ userId: customer.id }).itemCount).toBe(1);
});

test("an unpaid checkout goes after 30 days, unless money came or Paystack never answered", async () => {
  const product = aProduct();
  const open = () => checkOut(aUser(), { items: [{ variantId: product.variantId, quantity: 1 }] });
  const [untouched, abandoned, short, unanswered] = [open(), open(), open(), open()];
  await startPaying(abandoned);
  const reference = await startPaying(short);
  await shop.gateway.pay(reference, { amount: 5000, requested_amount: 5000 });
  await confirmPayment(reference);
  shop.gateway.report(await startPaying(unanswered), { status: "ongoing" });
  const paid = await buy(shop.gateway, product);
  const left = () => [untouched, abandoned, short, unanswered, paid].filter(findOrder);

  letTimePass(29 * DAY);
  await runDueJobs();
  await doHousekeeping();
  expect(left()).toHaveLength(5);

  letTimePass(2 * DAY);
  await doHousekeeping();
  expect(left()).toEqual([short, unanswered, paid]);

  letTimePass(150 * DAY);
  await doHousekeeping();
  expect(left()).toEqual([short, paid]);
});

test("media that nothing has named for 35 days is removed, and nothing else is", async () => {
  const pictures = {};
  for (const colour of ["red", "blue", "green", "gold", "pink", "teal"]) {
    pictures[colour] = await storeImage(await aPhoto(colour, { width: 20, height: 20 }), "");
  }
  const video = await storeVideo(aVideo());
  const sold = aProduct({ pictures: [pictures.red] });
  await buy(shop.gateway, sold);
  updateProduct(sold.id, { pictures: [pictures.blue] });
  saveSettings("shop", { logo: pictures.green });
  saveSettings("hero", { videos: [video] });
  saveSettings("policies", { returns: `See /media/${pictureFile(pictures.gold.key, 1200)}` });

  const onDisk = () => readdirSync(join(shop.dataDir, "media"));
  const kept = () =>
    Object.keys(pictures).filter((one) =>
      onDisk().some((name) => name.includes(pictures[one].key)),
    );
  await doHousekeeping();
  letTimePass(34 * DAY);
  await doHousekeeping();
  expect(kept()).toHaveLength(6);

  // A form that was opened long ago is sent now.
  uploadedPicture(pictures.pink.key, "");
  letTimePass(2 * DAY);
  await doHousekeeping();
  expect(kept()).toEqual(["red", "blue", "green", "gold", "pink"]);
  expect(onDisk()).toContain(video);
  expect(() => uploadedPicture(pictures.teal.key, "")).toThrow("Upload it first");
});

test("backups that overlap leave each other's folders alone", async () => {
  const backUpAfter = async (wait) => {
    await sleep(wait);
    return onWorkbench(shop.dataDir, "backup", (folder) => sleep(3).then(() => existsSync(folder)));
  };
  const kept = await Promise.all(Array.from({ length: 60 }, (_, index) => backUpAfter(index / 2)));
  expect(kept).not.toContain(false);
});

test("what a kill left behind is cleared, and a backup under way is not", async () => {
  const within = (...names) => join(shop.dataDir, ...names);
  const elsewhere = join(scratchFolder(), "shop.tar.gz");

  await onWorkbench(shop.dataDir, "backup", async (inUse) => {
    for (const folder of [".restore-abc", ".backup-abc", "backups", "media"]) {
      mkdirSync(within(folder));
    }
    const leftovers = [
      within(".restore-abc", "shop.sqlite"),
      within("backups", "daily-2026-01-01.tar.gz.partial"),
      within("media", `.${crypto.randomUUID()}`),
      await draftOf(elsewhere, within(".backup-abc")),
    ];
    for (const file of leftovers) writeFileSync(file, "half");
    utimesSync(leftovers[2], 0, 0);

    await clearLeftovers(shop.dataDir);
    await doHousekeeping();
    expect([...leftovers, within(".backup-abc")].filter(existsSync)).toEqual([]);
    expect(existsSync(inUse)).toBe(true);
  });
});
