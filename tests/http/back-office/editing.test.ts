import { text } from "node:stream/consumers";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { recallBatch } from "~/domain/batches/recall";
import { editProduct } from "~/domain/catalogue/editing/details";
import { readProduct } from "~/domain/catalogue/editing/editable";
import { pricedVariants } from "~/domain/catalogue/priced-variants";
import { DAY } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { exportCatalogue } from "~/workflows/importing/export";
import { apiOf } from "../../support/api-client";
import { addAwkward, awkwardCatalogue } from "../../support/awkward-catalogue";
import { aBatch } from "../../support/batches";
import { updateProduct, updateVariant } from "../../support/catalogue";
import { aProduct, aUser, buy, naira } from "../../support/factories";
import { importRows, storedProduct } from "../../support/importing";
import { openForm } from "../../support/page-forms";
import { aPhoto, multipart } from "../../support/photos";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
});

const form = ({ id }) => openForm(owner, `/admin/products/${id}/edit`);
const grid = ({ id }) => openForm(owner, `/admin/products/${id}/variants`);
const inDays = (days) => formatDay(Date.now() + days * DAY);

/** Each variant as "choice price sku count". */
const offered = ({ id }) =>
  pricedVariants(id).map(
    ({ choice, price, sku, sellable }) =>
      `${Object.values(choice).join("/")} ${price / 100} ${sku} ${sellable}`,
  );

/** Two sizes, each with its own count, and the larger with its own price and SKU. */
async function aSizedProduct() {
  const product = aProduct({ sizes: ["250ml", "500ml"], sku: "S", stock: 19 });
  await (
    await grid(product)
  ).save({
    "variants[0].stock": 12,
    "variants[1].stock": 7,
    "variants[1].price": 9000,
    "variants[1].sku": "L",
  });
  return product;
}

test("saving every untouched form and grid leaves the export the same to the byte", async () => {
  const everything = () =>
    ["products", "variants", "sale_prices", "stock_movements", "audit_entries"].map((table) =>
      db.$client.prepare(`SELECT * FROM ${table}`).all(),
    );
  const property = fc.asyncProperty(awkwardCatalogue(8), async (plans) => {
    const ids = plans.map(addAwkward);
    const [csv, rows] = [await text(exportCatalogue()), everything()];
    for (const id of ids) {
      for (const open of [form, grid]) {
        const { isSaved, words } = await (await open({ id })).save();
        expect(isSaved, words).toBe(true);
      }
    }
    expect(await text(exportCatalogue())).toBe(csv);
    expect(everything()).toEqual(rows);
  });
  const numRuns = Number(process.env.MODEL_RUNS ?? 5);
  await fc.assert(property, {
    seed: Number(process.env.MODEL_SEED ?? 1),
    numRuns,
    endOnFailure: true,
  });
}, 600_000);

describe("options", () => {
  test.each(["500 ml", "500ML"])(
    "respelling 500ml as %s keeps everything, and asks nothing",
    async (size) => {
      const product = await aSizedProduct();
      const { isSaved } = await (await form(product)).save({ sizes: `250ml, ${size}` });

      expect([isSaved, offered(product)]).toEqual([true, ["250ml 5000 S 12", `${size} 9000 L 7`]]);
      expect(pricedVariants(product.id).map(({ variantId }) => variantId)).toEqual(
        product.variantIds,
      );
    },
  );

  test("adding skin colours shows what happens first, and loses no price or unit", async () => {
    const product = await aSizedProduct();
    const asked = await (await form(product)).save({ skinColor: "Fair, dark", noSkinColors: null });
    expect(asked.words).toContain(
      "500ml becomes 500ml · Fair, and keeps its price, its SKU and 7 in stock.",
    );
    expect(asked.words).toContain("500ml · Dark is new, at ₦9,000, with 0 in stock.");
    expect(offered(product)).toHaveLength(2);

    await asked.save();
    expect(offered(product)).toEqual([
      "250ml/fair 5000 S 12",
      "250ml/dark 5000 S 0",
      "500ml/fair 9000 L 7",
      "500ml/dark 9000 S 0",
    ]);
  });

  test("a value that goes is dropped with its units set aside, or renamed if the owner says so", async () => {
    const product = await aSizedProduct();
    const asked = await (await form(product)).save({ sizes: "250ml, Half litre" });
    expect(asked.words).toContain("500ml is dropped. Its 7 in stock will wait under Stock");

    const again = await asked.save({ "renames[0].to": "Half litre" });
    expect(again.words).toContain("500ml becomes Half litre");
    await again.save();
    expect(offered(product)).toEqual(["250ml 5000 S 12", "Half litre 9000 L 7"]);
  });

  test("removing an option merges its variants' stock", async () => {
    const product = await aSizedProduct();
    const asked = await (await form(product)).save({ sizes: "", noSizes: "on" });
    expect(asked.words).toContain("500ml is dropped, and its 7 in stock move to");
    await asked.save();
    expect(offered(product)).toEqual([" 5000 S 19"]);
  });

  test("the API renames by spelling, or as it is told", async () => {
    const product = await aSizedProduct();
    const admin = await (await apiOf(shop)).logIn(shop.admin);
    const renames = [{ option: "Size", from: "250ml", to: "Small" }];
    await admin.put(`/products/${product.id}`, { sizes: ["Small", "500 ML"], renames });
    expect(offered(product)).toEqual(["Small 5000 S 12", "500 ML 9000 L 7"]);
  });

  test("a size with a comma in it survives the form, with or without its quotes", async () => {
    await importRows(
      "Handle,Title,Option1 Name,Option1 Value,Variant Price,Variant Inventory Qty",
      'wash,Body Wash,Size,"1,5 l",9500,4',
      'wash,,,"1,000 ml",7000,3',
    );
    const product = storedProduct("Body Wash");
    const opened = await form(product);
    expect(opened.fields.get("sizes")).toBe('"1,5 l", "1,000 ml"');

    await opened.save({ brand: "Sample brand" });
    await (await form(product)).save({ sizes: "1,5 l, 1,000 ml" });
    expect(offered(product)).toEqual(["1,5 l 9500  4", "1,000 ml 7000  3"]);
  });
});

describe("a form that was opened earlier", () => {
  test("saves only its own change", async () => {
    const product = aProduct({ sizes: ["S"], sku: "S", description: "Rich." });
    const [stale, staleGrid] = [await form(product), await grid(product)];
    const key = JSON.parse(
      (await owner.post("/admin/uploads?kind=image", multipart({ image: await aPhoto() }))).text,
    ).key;
    const theirs = { price: 6000, sizes: "S, M", countInStock: 4, "images[0].url": key };
    await (await (await form(product)).save(theirs)).save();
    await (await grid(product)).save({ "variants[0].stock": 3 });

    expect((await stale.save({ brand: "Sample brand" })).isSaved).toBe(true);
    expect((await staleGrid.save({ "variants[0].cost": 100 })).isSaved).toBe(true);
    expect(offered(product)).toEqual(["S 6000 S 3", "M 6000 S 1"]);
    expect(readProduct(product.id)).toMatchObject({
      brand: "Sample brand",
      pictures: [{ key }],
      variants: [{ cost: naira(100) }, {}],
    });
  });

  test.each([
    [form, "price", "the price to “6,000”", (product) => readProduct(product.id).price / 100],
    [form, "countInStock", "the count to “6000”", (product) => readProduct(product.id).sharedCount],
    [
      grid,
      "variants[0].cost",
      "this cost to “6,000”",
      (product) => readProduct(product.id).variants[0].cost / 100,
    ],
  ])("shows a clash (%#), and overrides it when sent again", async (open, field, what, stored) => {
    const product = aProduct();
    const stale = await open(product);
    await (await open(product)).save({ [field]: 6000 });

    const refused = await stale.save({ [field]: 7000 });
    expect(refused.words).toContain(`Someone changed ${what} after you opened this page`);
    expect([stored(product), refused.fields.get(field)]).toEqual([6000, "7000"]);
    await refused.save();
    expect(stored(product)).toBe(7000);
  });

  test("is no clash with itself, or with a sale", async () => {
    const product = aProduct();
    const opened = await form(product);
    await buy(shop.gateway, product);
    for (const time of [1, 2]) {
      expect((await opened.save({ countInStock: 20, price: 6000 })).isSaved, `time ${time}`).toBe(
        true,
      );
    }
    expect(offered(product)).toEqual([" 6000  19"]);
  });

  test("splits a count as it was, less what has sold of each size since", async () => {
    const product = aProduct({ sizes: ["S", "L"] });
    const opened = await grid(product);
    await buy(shop.gateway, { variantId: product.variantIds[1] }, { quantity: 2 });
    await opened.save({ "variants[0].stock": 6, "variants[1].stock": 4 });
    expect(offered(product)).toEqual(["S 5000  6", "L 5000  2"]);
  });
});

test("a product that came with only a name and a price takes a photo", async () => {
  await importRows("Name,Price", "Plain Soap,1500");
  const product = storedProduct("Plain Soap");
  const { fields } = await form(product);
  const sent = multipart({ ...Object.fromEntries(fields), "image:images[0].url": await aPhoto() });

  expect((await owner.post(`/admin/products/${product.id}/edit`, sent)).status).toBe(303);
  expect(readProduct(product.id).pictures).toHaveLength(1);
});

test("Count In Stock is not offered, or taken, when every variant has its own", async () => {
  const product = await aSizedProduct();
  const opened = await form(product);
  expect(opened.fields.has("countInStock")).toBe(false);
  expect((await opened.save({ countInStock: 50 })).words).toContain(
    "Every variant has a count of its own. Change",
  );
});

test("sizes that are given counts keep their batch, so a recall stops them and lists their buyers", async () => {
  const [product, admin] = [aProduct({ sizes: ["S", "L"], stock: 0 }), aUser({ role: "admin" })];
  const batchId = aBatch(product, admin, { number: "B1", quantity: 10 });
  await (await grid(product)).save({ "variants[0].stock": 6, "variants[1].stock": 4 });
  await buy(shop.gateway, product, { quantity: 2, customer: aUser({ name: "Sample holder" }) });
  recallBatch(batchId, admin.id);

  expect(offered(product)).toEqual(["S 5000  0", "L 5000  0"]);
  expect(wordsOf(await owner.get(`/admin/batches/${batchId}`))).toMatch(
    /8 on hand.*Flagged before shipping: 1 order/,
  );
});

describe("sales", () => {
  test("a later one typed over a running one leaves that running", async () => {
    const product = aProduct();
    await (await form(product)).save({ discountPrice: 4000, saleEndsAt: inDays(5) });
    const { words } = await (
      await form(product)
    ).save({ discountPrice: 3000, saleStartsAt: inDays(3), saleEndsAt: inDays(30) });

    expect(words).toContain("Its running sale stays too");
    expect(offered(product)).toEqual([" 4000  10"]);
    expect(wordsOf(await owner.get(`/admin/products/${product.id}/prices`))).toMatch(
      /₦4,000 On now Overlaps .* ₦3,000 To come Overlaps/,
    );
    expect(wordsOf(await owner.get("/admin/audit"))).toMatch(
      /sale from .* until .*: none → ₦3,000/,
    );
  });

  test.each([[{ salePrice: naira(2500) }], [{}]])(
    "clearing one that is to come takes a size's sale price with it (%j)",
    async (shared) => {
      const product = aProduct({ sizes: ["S", "L"] });
      updateProduct(product.id, { ...shared, saleStartsAt: Date.now() + 40 * DAY });
      updateVariant(product.variantIds[1], { price: naira(9000), salePrice: naira(4500) });

      await (await form(product)).save({ discountPrice: "", saleStartsAt: "" });
      expect([offered(product), readProduct(product.id).sales]).toEqual([
        ["S 5000  10", "L 9000  10"],
        [],
      ]);
    },
  );
});

test("a discount typed for one sale's dates is not charged on others unasked", async () => {
  const product = await aSizedProduct();
  await (await form(product)).save({ discountPrice: 2500, saleStartsAt: inDays(40) });
  const opened = await grid(product);
  await (await form(product)).save({ discountPrice: "", saleStartsAt: "" });

  const { isSaved, words } = await opened.save({ "variants[1].discountPrice": 4000 });
  expect([isSaved, offered(product)[1]]).toEqual([false, "500ml 9000 L 7"]);
  expect(words).toContain("Save again to charge this price from now, with no end");
});

test("the last variant's price becomes the product's, which the form then changes", async () => {
  const product = await aSizedProduct();
  editProduct(product.id, { options: { size: ["500ml"] } }, { actorId: null });
  expect(readProduct(product.id).price).toBe(naira(9000));

  await (await form(product)).save({ price: 9500 });
  expect(offered(product)).toEqual(["500ml 9500 L 7"]);
});

test("a barcode belongs to one variant", async () => {
  const [product, other] = [await aSizedProduct(), aProduct()];
  await (await grid(other)).save({ "variants[0].barcode": "615001" });

  const { words } = await (await grid(product)).save({ "variants[0].barcode": "615001" });
  expect(words).toContain(`${other.name} already has this barcode`);
});

test("a sale of 20 is not taken for ₦20", async () => {
  const { id } = aProduct();
  const answer = await owner.post(`/admin/products/${id}/prices`, { off: "20" });
  expect(wordsOf(answer)).toContain("For a percent off, type 20%");
  expect(readProduct(id).sales).toEqual([]);
});
