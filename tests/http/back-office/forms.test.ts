import { randomBytes } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { listInventory } from "~/domain/catalogue/inventory";
import { getProduct } from "~/domain/catalogue/products";
import { salesOf } from "~/domain/catalogue/sales";
import { getSettings } from "~/domain/settings";
import { ledgerMark } from "~/domain/stock/counts";
import { onHand } from "~/domain/stock/ledger";
import { MEGABYTE } from "~/lib/uploads";
import { storeImage } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";
import { aProduct, buy } from "../../support/factories";
import { aPhoto, aVideo, fileOfBrand, multipart, SVG } from "../../support/photos";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();

let owner;
beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

const FIELDS = {
  name: "Sample cream",
  description: "A sample.",
  price: "₦12,500.00",
  countInStock: "2",
  sku: "S-1",
  category: "hair",
  brand: "Sample",
  noSizes: "on",
  noSkinColors: "on",
  collections: "Everyday",
  gender: "women",
};

const send = (path, fields) => owner.post(path, multipart(fields));
const valueIn = (page, name) =>
  page.text.split(`name="${name}"`)[1].match(/^[^>]*value="([^"]*)"/)?.[1];

async function errorsOf(path, route, fields) {
  const answer = await send(`${path}?_data=routes/admin%2B/${encodeURIComponent(route)}`, fields);
  const errors = Object.entries(JSON.parse(answer.text).result.error);
  return Object.fromEntries(errors.map(([name, [message]]) => [name, message]));
}

describe("the add form", () => {
  const problems = (fields) => errorsOf("/admin/products/add", "products+/add", fields);

  test("names everything that is missing", async () => {
    expect(await problems({ name: " " })).toEqual({
      name: "Name is required",
      description: "Description is required",
      price: "Price is required",
      countInStock: "Stock is required",
      sku: "SKU is required",
      category: "Category is required",
      brand: "Brand is required",
      sizes: "Sizes are required",
      skinColor: "Skin colors are required",
      collections: "Collection is required",
      gender: "Gender is required",
      images: "Please upload both images",
    });
  });

  test("names figures that cannot be right", async () => {
    const wrong = { price: "12.500", discountPrice: "-1", countInStock: "1.5", rating: "6" };
    expect(await problems({ ...FIELDS, ...wrong, numReviews: "-2", sizes: "S" })).toMatchObject({
      price: expect.stringContaining("Price must be an amount in Naira"),
      discountPrice: "Discount price must be 0 or more",
      countInStock: "Stock must be a whole number",
      rating: "Rating must be from 0 to 5",
      numReviews: "Number of reviews must be 0 or more",
      sizes: "Clear the sizes or untick the box",
    });
  });

  test.each([
    [fileOfBrand("heic"), "HEIC photos cannot be used"],
    [SVG, "SVG drawings cannot be used"],
    [Buffer.from("text named .jpg"), "That file is not a picture"],
    [randomBytes(31 * MEGABYTE), "larger than 30 MB"],
  ])("keeps the other image and later fields when a file is refused: %#", async (file, words) => {
    const files = { "image:images[0].url": file, "image:images[1].url": await aPhoto() };
    const page = await send("/admin/products/add", { ...files, ...FIELDS });

    expect([page.status, valueIn(page, "sku")]).toEqual([400, "S-1"]);
    expect(page.text).toContain(words);
    expect((await owner.get(`/media/${valueIn(page, "images[1].url")}-160.webp`)).status).toBe(200);
  });

  test("sent twice, adds one product", async () => {
    const files = { "image:images[0].url": await aPhoto(), "image:images[1].url": await aPhoto() };
    const fields = { ...FIELDS, ...files, name: "Twice" };
    await Promise.all([send("/admin/products/add", fields), send("/admin/products/add", fields)]);
    expect(listInventory({ search: "Twice" }, { page: 1, size: 5 }).items).toMatchObject([
      { price: 1_250_000, stock: 2 },
    ]);
  });

  test("says why a product could not be created", async () => {
    const { key } = await storeImage(await aPhoto(), "");
    const fields = {
      ...FIELDS,
      "images[0].url": key,
      "images[1].url": key,
      discountPrice: "13000",
    };
    expect(await problems(fields)).toEqual({
      discountPrice: "Failed to create product: Discount price must be lower than the price",
    });
  });
});

describe("the edit form", () => {
  test("opens at stock 2, one sells, and after a slip and a save the stock is 1", async () => {
    const product = aProduct({ stock: 2 });
    const path = `/admin/products/${product.id}/edit`;
    const kept = (page) => ({
      ledgerMark: valueIn(page, "ledgerMark"),
      countInStock: valueIn(page, "countInStock"),
    });

    const opened = await owner.get(path);
    await buy(shop.gateway, product);
    const refused = await send(path, { ...FIELDS, ...kept(opened), name: "" });
    await send(path, { ...FIELDS, ...kept(refused), description: "Changed" });

    expect(getProduct(product.id).description).toBe("Changed");
    expect(onHand(product.stockItemId)).toBe(1);
  });

  test("clears what is emptied, and orders and removes images", async () => {
    const pictures = [];
    for (const colour of ["red", "green", "blue"]) {
      pictures.push(await storeImage(await aPhoto(colour), colour));
    }
    const { id } = aProduct({ pictures, salePrice: 100, metaTitle: "Old", rating: 4 });
    const rows = pictures.flatMap(({ key, alt }, index) => [
      [`images[${index}].url`, key],
      [`images[${index}].altText`, alt],
    ]);

    await send(`/admin/products/${id}/edit`, {
      ...FIELDS,
      ...Object.fromEntries(rows),
      brand: "",
      category: "",
      discountPrice: "",
      metaTitle: "",
      rating: "",
      ledgerMark: String(ledgerMark()),
      "images[1].remove": "on",
      "images[2].position": "1",
    });
    expect(getProduct(id)).toMatchObject({
      brand: "",
      categoryId: null,
      metaTitle: "",
      rating: 0,
      pictures: [{ alt: "blue" }, { alt: "red" }],
    });
    expect(salesOf(id)).toEqual([]);
  });

  test("of a product that does not exist is a 404", async () => {
    expect((await owner.get("/admin/products/nothing/edit")).status).toBe(404);
  });
});

describe("settings", () => {
  test("take a logo and a number as people type it, and give the logo up", async () => {
    const fields = { name: "Glow", whatsapp: "0802 123 4567", email: "", phone: "" };
    await send("/admin/settings", { ...fields, "image:logo": await aPhoto() });
    const { logo, whatsapp } = getSettings("shop");
    expect(whatsapp).toBe("+2348021234567");
    expect((await owner.get("/")).text).toMatch(new RegExp(`<img [^>]*${logo.key}[^>]*alt="Glow"`));

    await send("/admin/settings", { ...fields, logo: logo.key, removeLogo: "on" });
    expect(getSettings("shop").logo).toBeNull();
  });

  test("need a way to pay", async () => {
    expect(await errorsOf("/admin/settings/checkout", "settings+/checkout", { x: "" })).toEqual({
      channels: "Choose at least one way to pay",
    });
  });

  test("refuse a half-filled slide, and one that leads out of the shop", async () => {
    const slide = { "slides[0].heading": "", "slides[0].linkPath": "javascript:alert(1)" };
    expect(await errorsOf("/admin/content", "content+/index", slide)).toEqual({
      "slides[0].heading": "Heading is required",
      "slides[0].linkPath": expect.stringContaining("a page of this shop"),
      "slides[0].firstImage": "A slide needs an image",
    });
  });

  test("save the hero's videos and the policies", async () => {
    await send("/admin/content/videos", { "video:videos[0].video": aVideo() });
    await send("/admin/content/policies", { returns: "One.\r\n\r\nTwo." });
    expect(getSettings("hero").videos).toEqual([expect.stringMatching(/\.mp4$/)]);
    expect(getSettings("policies").returns).toBe("One.\n\nTwo.");
  });
});

describe("media", () => {
  test("a video is served in ranges", async () => {
    const { length } = aVideo();
    const name = await storeVideo(aVideo());
    async function ask(Range) {
      const { status, headers } = await owner.send(`/media/${name}`, { headers: { Range } });
      return [status, headers.get("Content-Range"), Number(headers.get("Content-Length"))];
    }

    expect(await ask("bytes=0-1")).toEqual([206, `bytes 0-1/${length}`, 2]);
    expect(await ask("bytes=10-")).toEqual([206, `bytes 10-${length - 1}/${length}`, length - 10]);
    expect(await ask("bytes=-5")).toEqual([206, `bytes ${length - 5}-${length - 1}/${length}`, 5]);
    expect(await ask(`bytes=${length}-`)).toEqual([416, `bytes */${length}`, 0]);
    expect(await ask("bytes=0-1,5-6")).toEqual([200, null, length]);
  });

  test("a picture has a JPEG to share, and other names are not served", async () => {
    const { key } = await storeImage(await aPhoto(), "");
    const shared = await owner.get(`/media/${key}-share.jpg`);
    expect(shared.headers.get("Content-Type")).toBe("image/jpeg");
    for (const name of [`${key}-401.webp`, "..%2Fshop.sqlite"]) {
      expect((await owner.get(`/media/${name}`)).status).toBe(404);
    }
  });

  test.each([
    ["multipart/form-data", "no boundary"],
    ["multipart/form-data; boundary=b", "nothing of the kind"],
    ["multipart/form-data; boundary=b", "--b\r\n bad header\r\n\r\n--b\r\n bad\r\n\r\n--b--"],
    [
      "multipart/form-data; boundary=b",
      '--b\r\nContent-Disposition: form-data; name="image"; filename="a"\r\n\r\ncut short',
    ],
    ["text/plain", "words"],
  ])("a broken upload is a 400: %#", async (type, body) => {
    const request = { method: "POST", body, headers: { "Content-Type": type } };
    expect((await owner.send("/admin/uploads", request)).status).toBe(400);
  });
});
