import { visitor } from "../../tests/support/visitor";
import { CATEGORIES, SIZES } from "../catalogue";
import { load, loadBesideBare } from "../load";
import { peakMemory } from "../process";
import { withShopOf } from "../serve";
import { SMALL } from "../shops";

export const LISTINGS = CATEGORIES.flatMap((category) =>
  ["", "priceAsc", "priceDesc", "popular"].flatMap((sortBy) =>
    [1, 2, 3, 4].map((page) => `category=${category}&sortBy=${sortBy}&page=${page}`),
  ),
);

export async function cookieWithCart(shop) {
  const shopper = visitor(shop);
  for (const productId of [1, 2, 3]) {
    await shopper.post("/cart", { intent: "add", productId, option0: SIZES[0] });
  }
  return `shea_guest=${shopper.cookies.get("shea_guest")}`;
}

export const pages = () =>
  withShopOf(SMALL, async (shop) => {
    const kinds = {
      Home: ["/"],
      Listing: LISTINGS.map((query) => `/collections/all?${query}`),
      Product: shop.slugs.filter((_, index) => index % 2 === 0).map((slug) => `/product/${slug}`),
    };
    const headers = { cookie: await cookieWithCart(shop) };

    const rows = {};
    for (const [kind, paths] of Object.entries(kinds)) {
      const requests = paths.map((path) => ({ path }));
      rows[`${kind}, no cookie`] = await loadBesideBare(shop, {
        requests,
        mustHold: "Cart, 0 items",
      });
    }
    for (const [kind, paths] of Object.entries(kinds)) {
      const requests = paths.map((path) => ({ path, headers }));
      rows[`${kind}, with a cart`] = await load(shop, { requests, mustHold: "Cart, 3 items" });
    }
    console.log(`Start to first page: ${shop.startMs} ms. Most memory: ${peakMemory(shop)} MB.`);
    return rows;
  });
