import { WORDS } from "../catalogue";
import { checkedLoad, measure } from "../load";
import { peakMemory } from "../process";
import { withShopOf } from "../serve";
import { LARGE, SMALL } from "../shops";
import { uncached } from "./api";
import { LISTINGS } from "./pages";

const KINDS = {
  Listing: LISTINGS.map((query) => `/collections/all?${query}`),
  Search: WORDS.map((words) => `/collections/all?search=${encodeURIComponent(words)}`),
};

/** Full pages with nothing cached, at 1,000 products and at ten times that. */
export async function growth() {
  const rows = { Listing: {}, Search: {} };
  for (const size of [SMALL, LARGE]) {
    await withShopOf(size, async (shop) => {
      for (const [kind, paths] of Object.entries(KINDS)) {
        const [measured] = await measure([
          checkedLoad(shop, { next: uncached(paths), mustHold: "₦" }),
        ]);
        rows[kind][size.products] = measured["per second"];
      }
      console.log(
        `${size.products} products: first page in ${shop.startMs} ms, ${peakMemory(shop)} MB at most.`,
      );
    });
  }
  for (const row of Object.values(rows)) {
    row.kept = `${Math.round((100 * row[LARGE.products]) / row[SMALL.products])}%`;
  }
  return rows;
}
