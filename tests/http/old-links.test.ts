import { writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { listPages, savePage } from "~/domain/pages";
import { listRedirects } from "~/domain/redirects/own";
import { importFile } from "~/workflows/importing/import-file";
import { aProduct } from "../support/factories";
import { lines } from "../support/importing";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";

const shop = withServedShop();

const ALL = "/collections/all";
const ADMIN = "/admin/content/redirects";

function importRows(...rows) {
  const file = `${shop.dataDir}/products.csv`;
  writeFileSync(file, lines(...rows));
  return importFile(file);
}

let owner;
beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
  await importRows(
    "Handle,Title,Vendor,Type,Tags,Option1 Name,Option1 Value,Variant Price",
    "glow-oil-1,Glow Oil,Sample & Co,Body Oils,dry skin,Title,Default Title,5000",
    "untitled-nov5_04,Night Mask,Sample & Co,Masks,,Title,Default Title,5000",
  );
  await importRows(
    "ID,Type,SKU,Name,Published,Regular price,Categories",
    "1,simple,A,Crème & Balm,1,4000,Face Care > Serums",
    "2,simple,B,AHA+BHA Peel,1,4000,Face Care > Serums",
  );
  aProduct({ name: "Gift Box", collections: ["Gift Ideas"] });
  aProduct({ name: "Hidden Soap", draft: true });
});

async function answerTo(path) {
  const { status, location } = await visitor(shop).get(path);
  return location ? `${status} ${location}` : String(status);
}

test.each([
  ["/products/glow-oil-1", "/product/glow-oil-1"],
  ["/products/Glow-Oil-1/?variant=4471&utm_source=ig", "/product/glow-oil-1"],
  ["/en-ng/collections/anything/products/glow-oil-1", "/product/glow-oil-1"],
  ["/products/untitled-nov5_04", "/product/untitled-nov5-04"],
  ["/products", ALL],
  ["/collections", ALL],
  ["/collections/frontpage", ALL],
  ["/collections/gift-ideas/a-tag", "/collections/gift-ideas"],
  ["/collections/vendors?q=Sample%20%26%20Co", `${ALL}?brand=sample-co`],
  ["/collections/types?q=Body%20Oils", `${ALL}?category=body-oils`],
  ["/search?type=product&q=glow+oil", `${ALL}?search=glow+oil`],
  ["/policies/refund-policy", "/returns"],
  ["/policies/shipping-policy", "/delivery"],
  ["/policies/privacy-policy", "/privacy"],
  ["/account/login", "/login"],
  ["/product/creme-balm/", "/product/creme-balm"],
  ["/product/ahabha-peel/", "/product/aha-bha-peel"],
  ["/shop/face-care/serums/creme-balm/", "/product/creme-balm"],
  ["/product-category/face-care/serums/page/2/", `${ALL}?category=serums`],
  ["/shop/", ALL],
  ["/shop/page/3/", ALL],
  ["/?s=peel&post_type=product", `${ALL}?search=peel`],
  ["/refund_returns/", "/returns"],
  ["/privacy-policy/", "/privacy"],
  ["/my-account/lost-password/", "/forgot-password"],
])("%s has moved to %s", async (old, path) => {
  expect([await answerTo(old), await answerTo(path)]).toEqual([`301 ${path}`, "200"]);
});

test.each([
  ["/collections/dry-skin", `302 ${ALL}?search=dry+skin`],
  ["/product-tag/dry-skin/", `302 ${ALL}?search=dry+skin`],
  ["/product/glow-oil-2/", `302 ${ALL}?search=glow+oil`],
  ["/product-category/face-care/", `302 ${ALL}`],
  ["/products/hidden-soap", "404"],
  ["/products/wheelbarrow", "404"],
  ["/products/%E0%A4", "404"],
  ["/policies/terms-of-service", "404"],
  ["/constructor", "404"],
])("%s, which has no page of its own, is answered with %s", async (old, answer) => {
  expect(await answerTo(old)).toBe(answer);
});

test("an old page leads to the owner's page of that name, once it is published", async () => {
  const about = { title: "About", slug: "", body: "A sample page." };
  savePage({ ...about, draft: true });
  expect(await answerTo("/about/")).toBe("404");

  savePage({ ...about, draft: false }, listPages()[0].id);
  for (const old of ["/about/", "/about-us", "/pages/about-us", "/en/pages/about"]) {
    expect(await answerTo(old), old).toBe("301 /pages/about");
  }
});

test("a link that is followed by the page's script is redirected too", async () => {
  const { headers } = await visitor(shop).get("/products/glow-oil-1?_data=routes%2F_shop%2B%2F%24");
  expect(headers.get("X-Remix-Redirect")).toBe("/product/glow-oil-1");
});

describe("the owner's own redirect", () => {
  const add = (from, to) => owner.post(ADMIN, { from, to });

  test("is added, changed and removed, and goes before the shop's own", async () => {
    await add("https://old.example.com/Products/Glow-Oil-1/?ref=1", `${shop.url}/returns#top`);
    expect(await answerTo("/products/glow-oil-1/")).toBe("301 /returns#top");
    await add("products/glow-oil-1", "/collections/all?search=ọṣẹ");
    expect(await answerTo("/products/glow-oil-1")).toBe(`301 ${encodeURI(`${ALL}?search=ọṣẹ`)}`);
    expect(wordsOf(await owner.get(ADMIN))).toContain("/products/glow-oil-1");

    const { items } = listRedirects({ page: 1, size: 9 });
    expect(items).toHaveLength(1);
    await owner.post(ADMIN, { intent: "remove", id: items[0].id });
    expect(await answerTo("/products/glow-oil-1")).toBe("301 /product/glow-oil-1");
  });

  test("waits while its address has a page", async () => {
    const { id } = aProduct({ name: "Old Soap" });
    await add("/product/old-soap", "/product/gift-bxo");
    expect(await answerTo("/product/old-soap")).toBe("200");
    expect(wordsOf(await owner.get(ADMIN))).toMatch(/Not used while this page.*Check this address/);

    archiveProduct(id);
    const { location, headers } = await visitor(shop).get("/product/old-soap");
    expect([location, headers.get("Cache-Control")]).toEqual([
      "/product/gift-bxo",
      "private, no-store",
    ]);
  });

  test.each([
    ["/a", "https://elsewhere.example/x", "must be a page of this shop"],
    ["/a", "//elsewhere.example", "must be a page of this shop"],
    ["/a", "/\\elsewhere.example", "must be a page of this shop"],
    ["/a", "/.//elsewhere.example", "must be a page of this shop"],
    ["/a", "javascript:alert(1)", "must look like"],
    ["/a", "/A/?again", "round in a circle"],
    ["/third", "/first", "round in a circle"],
    ["/cart/", "/returns", "own pages"],
    ["/?p=12", "/returns", "own pages"],
    ["/admin/anything", "/returns", "own pages"],
  ])("from %s to %s is refused", async (from, to, reason) => {
    await add("/first", "/second");
    await add("/second", "/third");
    const answer = await add(from, to);
    expect([answer.status, wordsOf(answer)]).toEqual([400, expect.stringContaining(reason)]);
  });
});
