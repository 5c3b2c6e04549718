import { expect, test } from "vitest";
import { aProduct } from "../support/factories";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";

const shop = withServedShop();

test("the owner sees each visitor's missed search, however often its page is asked for", async () => {
  aProduct({ name: "Baobab Oil" });
  for (const phone of ["one", "two", "three", "four"]) {
    for (const query of ["search=reti", "search=retinol", "search=baobab&maxPrice=1"]) {
      await visitor(shop).send(`/collections/all?${query}`, { headers: { "User-Agent": phone } });
    }
  }

  const owner = await visitor(shop).loggedIn(shop.admin);
  expect(wordsOf(await owner.get("/admin/searches"))).toMatch(
    /Times retinol \d+ \w+ \d{4} 4 Clear/,
  );
  await owner.post("/admin/searches");
  expect(wordsOf(await owner.get("/admin/searches"))).toContain("No missed searches");
});

test("a link shows the brands that a long list leaves out", async () => {
  for (let number = 10; number < 36; number += 1) aProduct({ brand: `Brand ${number}` });
  const page = await visitor(shop).get("/collections/all?sortBy=priceAsc");
  expect(page.text).not.toContain('value="brand-35"');

  const [, path] = page.text.match(/href="([^"]+)#filters"[^>]*>Show 2 more/);
  const whole = await visitor(shop).get(path.replaceAll("&amp;", "&"));
  expect(path).toContain("sortBy=priceAsc");
  expect(whole.text).toContain('value="brand-35"');
});
