import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { findProduct } from "~/domain/catalogue/detail";
import { firstProducts } from "~/domain/catalogue/listing/listing";
import { stockBreaches } from "~/domain/consistency";
import { recentRepricings } from "~/domain/repricing/apply";
import { listUnplaced, placeStock } from "~/domain/stock/unplaced";
import { parseConfig } from "~/lib/config";
import { restore } from "~/workflows/backup/restore";
import { undoRepricing } from "~/workflows/repricing";
import { closeShop, openShop } from "~/workflows/startup/open";
import { tempFolder } from "../support/folders";
import { storedVariants } from "../support/importing";

// `record-catalogue.ts` tells how release 1 made this shop.

const DATA_DIR = tempFolder();
const OWNER = 1;

beforeAll(async () => {
  const config = parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR, LOG_LEVEL: "silent" });
  await restore("tests/released/1/catalogue.tar.gz", config);
  openShop(config);
});

afterAll(() => {
  closeShop();
  rmSync(DATA_DIR, { recursive: true });
});

test("its products are indexed by today's rules", () => {
  const [size] = findProduct("oil").options[0].values;
  expect(firstProducts({ search: `oils ${size}` }, 9)).toMatchObject([{ name: "Oil" }]);
});

test("stranded stock is found, and placing it stops the recalled units and names their buyer", () => {
  const onSale = () => findProduct("oil").variants.map(({ available }) => available);
  const soldOfBatch = db.$client
    .prepare(
      "SELECT -total(change) FROM stock_movements WHERE order_id NOT NULL AND batch_id NOT NULL",
    )
    .pluck();
  const [stranded] = listUnplaced();
  expect(stranded).toMatchObject({ productName: "Oil", units: 10, batches: [{ quantity: 10 }] });
  expect([onSale(), soldOfBatch.get()]).toEqual([[4, 4], 0]);

  placeStock(stranded.productId, stranded.id, "counted", OWNER);

  expect([onSale(), soldOfBatch.get()]).toEqual([[0, 0], 2]);
  expect(storedVariants().slice(0, 2)).toMatchObject([{ stock: 4 }, { stock: 4 }]);
  expect([...listUnplaced(), ...stockBreaches()]).toEqual([]);
});

test("its repricing can still be undone", async () => {
  expect(storedVariants()[2]).toMatchObject({ price: 5500, salePrice: 4400 });
  expect(await undoRepricing(recentRepricings()[0].id, OWNER)).toEqual({ restored: 1, left: 0 });
  expect(storedVariants()[2]).toMatchObject({ price: 5000, salePrice: 4000 });
});
