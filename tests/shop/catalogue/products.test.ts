import { beforeEach, describe, expect, test } from "vitest";
import { findCategory, listCategories } from "~/domain/catalogue/categories";
import { saveCategories } from "~/domain/catalogue/category-list";
import { duplicateProduct } from "~/domain/catalogue/copies";
import { findProduct } from "~/domain/catalogue/detail";
import { archiveProduct, restoreProduct } from "~/domain/catalogue/editing/details";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { listInventory } from "~/domain/catalogue/inventory";
import { firstProducts } from "~/domain/catalogue/listing/listing";
import { getProduct } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { recordMedia } from "~/domain/media";
import { adjustStock, ledgerMark, setCount } from "~/domain/stock/counts";
import { stockHistory } from "~/domain/stock/history";
import { onHand } from "~/domain/stock/ledger";
import { newProductSchema, productChangesSchema } from "~/lib/schemas/product";
import { addSentProduct, editSentProduct, saveSentVariants } from "~/web/product-input";
import { aProduct, aUser, buy, naira } from "../../support/factories";
import { withShop } from "../../support/shop";

const context = withShop();
const KEY = "a".repeat(24);
const PAGE = { page: 1, size: 25 };

let actorId;
beforeEach(() => {
  actorId = aUser({ role: "admin", name: "Sample owner" }).id;
  recordMedia({ key: KEY, kind: "image", width: 400, height: 500 });
});

const INPUT = {
  name: "Glow Cream",
  description: "A sample.",
  price: 4999,
  countInStock: 3,
  sku: "0017",
  category: "FACE CREAM",
  brand: "Sample",
  sizes: ["50 ml"],
  skinColor: [],
  collections: "Everyday",
  gender: "women",
  images: [{ url: `https://shop.example/media/${KEY}-1200.webp` }, { url: KEY, altText: "Back" }],
};

const add = (changes) => addSentProduct(newProductSchema.parse({ ...INPUT, ...changes }), actorId);
const edit = (id, changes) => editSentProduct(id, productChangesSchema.parse(changes), { actorId });
const openForm = () => ({ actorId, ledgerMark: ledgerMark() });
const shownVariants = ({ id }) => findProduct(String(id)).variants;

describe("a product", () => {
  test("at ₦4,999 less 15% sells for exactly 424915 kobo", () => {
    expect(shownVariants(add({ discount: 15 }))).toMatchObject([
      { price: 424915, originalPrice: 499900 },
    ]);
  });

  test.each([0, 4999])("with a discount price of %i is not on sale", (discountPrice) => {
    expect(shownVariants(add({ discountPrice }))).toMatchObject([
      { price: 499900, originalPrice: null },
    ]);
  });

  test("has a variant for each combination of tidied options", () => {
    const product = add({
      sizes: " S, M ,s,, ",
      skinColor: ["Fair", "dark"],
      otherOptions: [{ name: "Scent", values: ["Rose"] }],
    });
    expect(shownVariants(product).map(({ choice }) => Object.values(choice).join())).toEqual([
      "S,fair,Rose",
      "S,dark,Rose",
      "M,fair,Rose",
      "M,dark,Rose",
    ]);
    expect(product.pictures.map(({ alt }) => alt)).toEqual(["Glow Cream", "Back"]);
  });

  const many = Array.from({ length: 20 }, (_, index) => `v${index}`);
  const option = (name) => ({ name, values: ["x"] });
  test.each([
    [{ discountPrice: 5000 }, "must be lower than the price"],
    [{ category: "shoes" }, "Category must be one of: Body Cream"],
    [{ images: [{ url: KEY }, { url: "https://elsewhere.example/a.jpg" }] }, "Upload it first"],
    [{ otherOptions: ["A", "B", "C"].map(option) }, "can have 3 options"],
    [{ otherOptions: [option("size")] }, "a name of its own"],
    [{ sizes: many, skinColor: many }, "400 variants"],
  ])("is refused whole: %#", (changes, message) => {
    expect(() => add(changes)).toThrow(message);
    expect(listInventory({}, PAGE).total).toBe(0);
  });

  test.each([
    ["discountPrice", { discountPrice: 5000 }],
    ["category", { category: "shoes" }],
    ["images", { images: [{ url: KEY }, { url: "missing" }] }],
  ])("is refused beside the form's own field %s", (field, changes) => {
    expect(() => add(changes)).toThrow(expect.objectContaining({ field }));
    expect(() => edit(add().id, changes)).toThrow(expect.objectContaining({ field }));
  });

  test("keeps whatever an edit leaves out", () => {
    const before = getProduct(add({ discount: 15, rating: 4.5, draft: true }).id);
    edit(before.id, { brand: "Another" });
    expect(getProduct(before.id)).toEqual({ ...before, brand: "Another" });
  });

  test("keeps a size with a comma in it through a form that shows it", () => {
    const product = add({ sizes: ["1,5 l"] });
    edit(product.id, { sizes: "1,5 l" });
    expect(getProduct(product.id).options).toEqual(product.options);
  });

  test("leaves the shop as a draft or when deleted, and comes back", () => {
    const { id } = add();
    const names = (filters) => listInventory(filters, PAGE).items.map(({ name }) => name);

    edit(id, { draft: true });
    expect([findProduct(String(id)), names({ search: "0017" })]).toEqual([
      undefined,
      ["Glow Cream"],
    ]);
    edit(id, { draft: false });
    archiveProduct(id);
    expect([names({}), names({ state: "deleted" })]).toEqual([[], ["Glow Cream"]]);
    restoreProduct(id);
    expect(firstProducts({ search: "glow" }, 5)).toHaveLength(1);
  });

  test.each(["Òrí", "ori"])("is found by %s while it is a draft", (search) => {
    aProduct({ name: "Òrí Butter", draft: true });
    expect(listInventory({ search }, PAGE).items).toMatchObject([{ name: "Òrí Butter" }]);
  });

  test("is copied as a draft with its prices, and stock of its own", () => {
    const product = aProduct({ sizes: ["S", "M"], rating: 5 });
    editVariants(product.id, [{ id: product.variantIds[1], price: 900, stock: 4 }], openForm());

    const copy = getProduct(duplicateProduct(product.id, actorId));
    expect(copy).toMatchObject({
      name: "Shea Butter (copy)",
      draft: true,
      rating: 0,
      fromPrice: 900,
    });
    expect(stockItemsOf(copy).map((item) => item.onHand)).toEqual([0, 0]);
    expect(stockItemsOf(product).map((item) => item.onHand)).toEqual([6, 4]);
  });
});

describe("stock", () => {
  test.each([
    ["left as it was", 2, 1],
    ["raised to 10", 10, 9],
    ["set to 0", 0, 0],
  ])("a form opens at 2, one sells, and the count is %s", async (_what, typed, expected) => {
    const product = aProduct({ stock: 2 });
    const form = openForm();
    await buy(context.gateway, product);

    setCount(product.stockItemId, typed, form);
    expect(onHand(product.stockItemId)).toBe(expected);
    setCount(product.stockItemId, typed, form);
    expect(onHand(product.stockItemId)).toBe(expected);
  });

  test("an untouched count does not undo another admin's", () => {
    const { stockItemId } = aProduct({ stock: 2 });
    const stale = openForm();
    setCount(stockItemId, 50, openForm());
    setCount(stockItemId, 2, stale);
    expect(onHand(stockItemId)).toBe(50);
  });

  test("adjustments apply once, never go below zero, and are in the history", async () => {
    const product = aProduct({ stock: 2 });
    const adjust = (reason, quantity, form = openForm()) =>
      adjustStock(product.stockItemId, { reason, quantity, note: "" }, form);

    const form = openForm();
    adjust("received", 5, form);
    adjust("received", 5, form);
    adjust("damaged", 1);
    expect(() => adjust("damaged", 7)).toThrow("Only 6 in stock");
    const orderId = await buy(context.gateway, product);

    expect(stockHistory(product.stockItemId, PAGE).items).toMatchObject([
      { reason: "sale", change: -1, balance: 5, order: { id: orderId } },
      { reason: "damaged", change: -1, balance: 6, actor: "Sample owner", order: null },
      { reason: "received", change: 5, balance: 7 },
      { reason: "opening", change: 2, balance: 2 },
    ]);
  });
});

describe("the variant grid", () => {
  test("gives a variant its own figures, once, and takes them away", () => {
    const product = aProduct({ sizes: ["S", "M"], sku: "SB" });
    const id = product.variantIds[1];
    const cells = { id, sku: "SB-M", price: naira(8000), salePrice: naira(7000), stock: 3 };
    const form = openForm();
    editVariants(product.id, [cells], form);
    editVariants(product.id, [cells], form);

    expect(shownVariants(product)[1]).toMatchObject({
      sku: "SB-M",
      price: naira(7000),
      available: 3,
    });
    expect(listInventory({ search: "sb-m" }, PAGE).items).toMatchObject([{ stock: 10 }]);

    editVariants(
      product.id,
      [{ id, sku: null, price: null, salePrice: null, stock: null }],
      openForm(),
    );
    expect(shownVariants(product)[1]).toMatchObject({
      sku: "SB",
      price: naira(5000),
      available: 10,
    });
  });

  test.each([
    ["variants[1].discountPrice", { price: 100, discountPrice: 200 }],
    ["variants[1].price", { discountPrice: 200 }],
  ])("is refused beside the form's own cell %s", (field, cells) => {
    const { id, variantIds } = aProduct({ sizes: ["S", "M"] });
    const grid = [{ id: variantIds[0] }, { id: variantIds[1], ...cells }];
    expect(() => saveSentVariants(id, grid, openForm())).toThrow(
      expect.objectContaining({ field }),
    );
  });

  test("cannot reach another product's variant", () => {
    const cells = { id: aProduct().variantId, price: 1 };
    expect(() => editVariants(aProduct().id, [cells], openForm())).toThrow("Reload the page");
  });
});

describe("categories", () => {
  const without = (slug) => listCategories().filter((category) => category.slug !== slug);

  test("a renamed one keeps its address, and search learns its name", () => {
    add({ category: "hair" });
    saveCategories([{ id: findCategory("hair").id, name: "Tresses" }, ...without("hair")]);
    expect(listCategories()[0]).toMatchObject({ slug: "hair", name: "Tresses" });
    expect(firstProducts({ search: "tresses" }, 5)).toHaveLength(1);
  });

  test("one can be removed only once its products are gone", () => {
    const { id } = add({ category: "hair" });
    expect(() => saveCategories(without("hair"))).toThrow("Hair still has 1 product");
    archiveProduct(id);
    saveCategories(without("hair"));
    expect(findCategory("hair")).toBeUndefined();
  });

  test.each(["HAIR", "All", "!!"])("a new one cannot be called %s", (name) => {
    expect(() => saveCategories([...listCategories(), { name }])).toThrow(`"${name}"`);
    expect(listCategories()).toHaveLength(7);
  });
});
