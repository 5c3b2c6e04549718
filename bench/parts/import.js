import { setTimeout as sleep } from "node:timers/promises";
import { toCsv } from "~/workflows/csv";
import { multipart } from "../../tests/support/photos";
import { startLiveShop } from "../../tests/support/server";
import { visitor } from "../../tests/support/visitor";
import { sampleProduct, SIZES } from "../catalogue";
import { cpuTime, peakMemory } from "../process";

const HEADINGS = [
  ...["Handle", "Option1 Value", "Variant SKU", "Variant Price", "Variant Inventory Qty"],
  ...["Title", "Body (HTML)", "Vendor", "Type", "Option1 Name"],
];

function shopifyFile(count, stock) {
  const rows = Array.from({ length: count }, (_, index) => {
    const { name, description, brand, category, sku, price } = sampleProduct(index);
    const details = [name, `<p>${description}</p>`, brand, category, "Size"];
    return SIZES.map((size, at) => [
      ...[`sample-${index + 1}`, size, `${sku}-${at}`, price * (at + 1), stock],
      ...details.map((detail) => (at === 0 ? detail : null)),
    ]);
  });
  return Buffer.from(toCsv(HEADINGS, rows.flat()));
}

/** From the upload, through the preview, until a shopper's search finds the last product. */
async function timeImport(shop, owner, count, stock) {
  const file = shopifyFile(count, stock);
  const [started, cpuBefore] = [performance.now(), cpuTime(shop)];
  const { location } = await owner.post("/admin/import?index", multipart({ file }));
  await owner.post(location, { setsStock: "on" });

  let longestWait = 0;
  for (let isDone = false; !isDone; await sleep(100)) {
    const asked = performance.now();
    const { text } = await owner.get(location);
    longestWait = Math.max(longestWait, performance.now() - asked);
    if (text.includes("This import stopped")) throw new Error(shop.output());
    isDone = text.includes("See the products");
  }

  const query = new URLSearchParams({ search: sampleProduct(count - 1).name });
  const { text } = await visitor(shop).get(`/collections/all?${query}`);
  if (!text.includes(`/product/sample-${count}"`)) throw new Error("The last product is not found");

  const product = JSON.parse((await owner.get(`/api/products/sample-${count}`)).text);
  if (product.countInStock !== stock * SIZES.length) throw new Error("The counts were not set");

  const seconds = (milliseconds) => Number((milliseconds / 1000).toFixed(1));
  return {
    seconds: seconds(performance.now() - started),
    "processor seconds": seconds(cpuTime(shop) - cpuBefore),
    "peak MB": peakMemory(shop),
    "slowest page, ms": Math.round(longestWait),
  };
}

/** Products of three variants into an empty shop, then the same with every count changed. */
export async function importing() {
  const rows = {};
  for (const count of [2500, 5000, 10_000]) {
    const shop = await startLiveShop();
    try {
      const owner = visitor(shop);
      await owner.logIn(shop.admin);
      rows[`${count} new`] = await timeImport(shop, owner, count, 20);
      rows[`${count} updated`] = await timeImport(shop, owner, count, 15);
    } finally {
      await shop.stop();
    }
  }
  return rows;
}
