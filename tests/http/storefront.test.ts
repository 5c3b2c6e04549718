import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { saveSettings } from "~/domain/settings";
import { updateProduct } from "../support/catalogue";
import { aProduct, naira } from "../support/factories";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

async function open(path, browser = visitor(shop)) {
  const answer = await browser.get(path);
  const { document } = new JSDOM(answer.text).window;
  const tag = (name) =>
    document.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.content;
  return { ...answer, document, tag, words: document.querySelector("main").textContent };
}

test.each([
  ["/", 200, "We are stocking the shelves"],
  ["/collections/all", 200, "No products found."],
  ["/collections/all?search=%22%25&minPrice=x&page=-1&sortBy=x", 200, "The lowest price must be"],
  ["/collections/hair", 200, "No products found."],
  ["/collections/unheard-of", 404, "No products found."],
  ["/collections/products", 404, "No product found"],
  ["/product/1", 404, "No product found"],
  ["/cart", 200, "Your cart is empty"],
  ["/wishlist", 200, "Your wishlist is empty"],
  ["/review", 200, "No stories yet"],
  ["/delivery", 200, "arrives in about 10 days"],
  ["/returns", 200, "arrives damaged"],
  ["/privacy", 200, "Paystack"],
])("in an empty shop %s answers %i and sets no cookie", async (path, status, words) => {
  const page = await open(path);
  expect(page).toMatchObject({ status, words: expect.stringContaining(words) });
  expect(page.headers.getSetCookie()).toEqual([]);
});

test("the discount banner shows only while there is a rule, and in its terms", async () => {
  const product = aProduct();
  expect((await open("/")).words).not.toContain("% off");
  setAutomaticDiscount({ percent: 7.5, minimum: naira(80_000) });
  expect((await open("/")).words).toContain("7.5% off orders above ₦80,000");

  // Its button would lead to an empty listing.
  archiveProduct(product.id);
  expect((await open("/")).words).not.toContain("% off");
});

test("the owner's policy replaces the standard one, as text", async () => {
  saveSettings("policies", { returns: "Within <b>7</b> days.\r\n\r\nSealed only." });
  const { document, words } = await open("/returns");
  expect(words).toContain("Within <b>7</b> days.");
  expect(document.querySelector("main p:last-child").textContent).toBe("Sealed only.");
});

test("a product tells search engines and chat apps about itself", async () => {
  const name = 'Balm </script><script>alert("x")</script>';
  const pictures = [{ key: "abc123", width: 800, height: 1000, alt: "" }];
  const product = aProduct({ name, pictures, salePrice: 424915, metaDescription: "A balm." });
  const { document, tag } = await open(`/product/${product.id}`);

  expect(document.title).toBe(`${name} · Shea`);
  expect(document.querySelector("link[rel=canonical]").href).toBe(
    `${shop.url}/product/${product.slug}`,
  );
  expect(tag("description")).toBe("A balm.");
  expect(tag("og:image")).toBe(`${shop.url}/media/abc123-share.jpg`);
  expect(
    JSON.parse(document.querySelector('[type="application/ld+json"]').textContent),
  ).toMatchObject({
    name,
    offers: [
      { price: "4249.15", priceCurrency: "NGN", availability: "https://schema.org/InStock" },
    ],
  });
});

test("a collection has its own page, which follows changes made by another process", async () => {
  const { id } = aProduct({ name: "Gift Oil", collections: ["Gift Ideas"] });
  const page = await open("/collections/gift-ideas");
  expect(page.document.querySelector("h1").textContent).toBe("Gift Ideas");
  expect(page.words).toContain("1 product");

  aProduct({ name: "Gift Soap", collections: ["Gift Ideas"] });
  updateProduct(id, { collections: [] });
  const { words } = await open("/collections/gift-ideas");
  expect(words).toContain("Gift Soap");
  expect(words).not.toContain("Gift Oil");
});

test("the sitemap lists what is on sale, and robots.txt points to it", async () => {
  const [sold, draft, deleted] = [
    aProduct({ name: "Sold" }),
    aProduct({ name: "Unready", draft: true }),
    aProduct({ name: "Gone" }),
  ];
  archiveProduct(deleted.id);
  const { text } = await visitor(shop).get("/sitemap.xml");
  const isListed = ({ slug }) => text.includes(`<loc>${shop.url}/product/${slug}</loc>`);

  expect([sold, draft, deleted].map(isListed)).toEqual([true, false, false]);
  expect((await visitor(shop).get("/robots.txt")).text).toContain(
    `Sitemap: ${shop.url}/sitemap.xml`,
  );
});

test("a refused add comes back with its reason and with what was picked", async () => {
  const { id, slug } = aProduct({ stock: 2, sizes: ["S", "L"] });
  const browser = visitor(shop);
  const fields = {
    intent: "add",
    productId: id,
    option0: "L",
    quantity: 3,
    returnTo: `/product/${slug}`,
  };
  const { document, text } = await open((await browser.post("/cart", fields)).location, browser);

  expect(text).toContain("Failed to add to cart: Exceeds available inventory");
  expect(document.querySelector("input:checked").value).toBe("L");
  expect(document.querySelector("[name=quantity]").value).toBe("3");
});

test.each(["/cart", "/wishlist", "/belongings"])("%s refuses another site's form", async (path) => {
  const fields = { intent: "wish", productId: aProduct().id };
  const { status } = await visitor(shop).post(path, fields, { "Sec-Fetch-Site": "cross-site" });
  expect(status).toBe(403);
});

test.each([
  ["gzip, deflate, br", "br"],
  ["br;q=0, gzip;q=0.5", "gzip"],
  ["br; q=0.0, gzip;q=0", null],
  ["identity", null],
])("a browser that accepts “%s” is sent %s", async (accepted, encoding) => {
  const answer = await visitor(shop).send("/", { headers: { "Accept-Encoding": accepted } });
  expect(answer.headers.get("Content-Encoding")).toBe(encoding);
  expect(answer.text).toContain("</html>");
});
