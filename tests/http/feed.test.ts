import { JSDOM } from "jsdom";
import sharp from "sharp";
import { expect, test } from "vitest";
import { changeProduct } from "~/domain/catalogue/editing/save";
import { uploadedPicture } from "~/domain/media";
import { parseDay } from "~/lib/dates";
import { updateProduct, updateVariant } from "../support/catalogue";
import { aProduct, naira } from "../support/factories";
import { multipart } from "../support/photos";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";

const shop = withServedShop();

/** The product's items, as a strict XML parser reads them. */
async function itemsOf({ variantIds }) {
  const { text } = await visitor(shop).get("/feed.xml");
  const { document } = new JSDOM(text, { contentType: "application/xml" }).window;
  return [...document.querySelectorAll("rss > channel > item")]
    .map((item) => {
      const fields = item.getElementsByTagNameNS("http://base.google.com/ns/1.0", "*");
      return Object.fromEntries([...fields].map((field) => [field.localName, field.textContent]));
    })
    .filter(({ id }) => variantIds.includes(Number(id)));
}

test("each variant is an item whose link shows its price, and a draft is none", async () => {
  const product = aProduct({
    name: "Crème & <Oil>\u0008",
    description: "**Rich** and\nlight.",
    brand: "Ọṣẹ",
    sizes: ["50 ml", "200 ml"],
  });
  const [small, large] = product.variantIds;
  updateVariant(small, { barcode: "4006381333931" });
  updateVariant(large, { price: 1_250_050, stock: 0, barcode: "4006381333932" });

  const items = await itemsOf(product);
  const shared = {
    item_group_id: `p${product.id}`,
    description: "Rich and light.",
    brand: "Ọṣẹ",
    condition: "new",
  };
  expect(items).toEqual([
    {
      ...shared,
      id: `${small}`,
      title: "Crème & <Oil> (50 ml)",
      size: "50 ml",
      price: "5000.00 NGN",
      availability: "in stock",
      gtin: "4006381333931",
      link: expect.any(String),
    },
    {
      ...shared,
      id: `${large}`,
      title: "Crème & <Oil> (200 ml)",
      size: "200 ml",
      price: "12500.50 NGN",
      availability: "out of stock",
      link: expect.any(String),
    },
  ]);
  expect(wordsOf(await visitor(shop).get(items[1].link))).toContain("₦12,500.50");

  updateProduct(product.id, { draft: true });
  expect(await itemsOf(product)).toEqual([]);
});

test("an item has the sale that is charged, or else the next, with its dates", async () => {
  const product = aProduct();
  const sale = (price, from, until) => ({
    prices: { 0: naira(price) },
    saleStartsAt: from && parseDay(from),
    saleEndsAt: until && parseDay(until),
  });
  async function under(...sales) {
    changeProduct(product.id, { actorId: null }, (one) => (one.sales = sales));
    const [item] = await itemsOf(product);
    return [item.price, item.sale_price, item.sale_price_effective_date];
  }

  const ahead = sale(3000, "2090-01-01", "2090-01-08");
  expect(await under(ahead)).toEqual([
    "5000.00 NGN",
    "3000.00 NGN",
    "2090-01-01T00:00+01:00/2090-01-07T23:59+01:00",
  ]);
  expect(await under(ahead, sale(4500, null, null))).toEqual([
    "5000.00 NGN",
    "4500.00 NGN",
    undefined,
  ]);
  expect(await under(sale(4500, null, null), sale(4000, "2020-01-01", "2089-01-01"))).toEqual([
    "5000.00 NGN",
    "4000.00 NGN",
    "2020-01-01T00:00+01:00/2088-12-31T23:59+01:00",
  ]);
});

test.each([
  [1200, 1500],
  [1600, 900],
  [300, 300],
])(
  "a photo of %i × %i is given as a JPEG of 500 pixels or more each way",
  async (width, height) => {
    const photo = await sharp({ create: { width, height, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    const owner = await visitor(shop).loggedIn(shop.admin);
    const { key } = JSON.parse(
      (await owner.post("/admin/uploads?kind=image", multipart({ image: photo }))).text,
    );
    const [item] = await itemsOf(aProduct({ pictures: [uploadedPicture(key, "", "pictures")] }));

    const picture = await sharp(await (await fetch(item.image_link)).arrayBuffer()).metadata();
    expect(picture.format).toBe("jpeg");
    expect(Math.min(picture.width, picture.height)).toBeGreaterThanOrEqual(500);
  },
);
