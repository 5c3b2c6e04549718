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

async function ratesOf(shops, paths) {
  const loads = shops.map((shop) => checkedLoad(shop, { next: uncached(paths), mustHold: "₦" }));
  const [small, large] = (await measure(loads)).map((figures) => figures["per second"]);
  const kept = `${Math.round((100 * large) / small)}%`;
  return { [SMALL.products]: small, [LARGE.products]: large, kept };
}

/** Full pages with nothing cached, at 1,000 products and at ten times that. */
export const growth = () =>
  withShopOf(SMALL, (small) =>
    withShopOf(LARGE, async (large) => {
      const rows = {};
      for (const [kind, paths] of Object.entries(KINDS)) {
        rows[kind] = await ratesOf([small, large], paths);
      }
      console.log(`Most memory: ${peakMemory(small)} MB and ${peakMemory(large)} MB.`);
      return rows;
    }),
  );
