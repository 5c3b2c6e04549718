import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { carts, tokens } from "~/db/schema";
import { issueToken, tokenHolder } from "~/domain/accounts/tokens";
import { backupProblem, lastBackup } from "~/domain/backups";
import { addToCart } from "~/domain/cart/changes";
import { viewCart } from "~/domain/cart/view";
import { tidyUp } from "~/domain/tidy";
import { DAY, HOUR, now } from "~/lib/clock";
import { backUpDaily } from "~/workflows/backup/daily";
import { aProduct, aUser, putInCart } from "../support/factories";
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
  expect(backupProblem()).toContain("backups");
  expect(lastBackup()).toBeUndefined();

  rmSync(join(shop.dataDir, "backups"));
  letTimePass(HOUR);
  await backUpDaily();
  expect(backupProblem()).toBeUndefined();
  expect(lastBackup().bytes).toBeGreaterThan(0);
});

test("expired sessions and abandoned guest carts go, and saved carts stay", () => {
  const product = aProduct();
  const buyer = aUser();
  issueToken("session", buyer.id);
  putInCart(buyer, product);
  addToCart({ guestId: "guest_long_gone" }, { variantId: product.variantId, quantity: 1 });

  letTimePass(61 * DAY);
  const fresh = issueToken("session", buyer.id);
  addToCart({ guestId: "guest_today" }, { variantId: product.variantId, quantity: 1 });
  tidyUp();

  expect(db.select().from(tokens).all()).toHaveLength(1);
  expect(tokenHolder("session", fresh).id).toBe(buyer.id);
  expect(
    db
      .select()
      .from(carts)
      .all()
      .map((cart) => cart.guestId),
  ).toEqual([null, "guest_today"]);
  expect(viewCart({ userId: buyer.id }).itemCount).toBe(1);
});
