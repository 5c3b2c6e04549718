import { beforeEach, expect, test } from "vitest";
import { db, transaction } from "~/db/connection";
import { findCategory } from "~/domain/catalogue/categories";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { filterChoices } from "~/domain/catalogue/listing/filter-choices";
import {
  bestSeller,
  listProducts,
  newArrivals,
  similarProducts,
} from "~/domain/catalogue/listing/listing";
import { filtersFrom } from "~/lib/schemas/filters";
import { updateProduct } from "../../support/catalogue";
import { aProduct, buy, naira } from "../../support/factories";
import { withShop } from "../../support/shop";

const shop = withShop();

const names = (cards) => cards.map(({ name }) => name);
const filters = (query) => filtersFrom(new URLSearchParams(query)).filters;
const listed = (query) => names(listProducts(filters(query), { page: 1, size: 24 }).items);
const counts = (query, group) =>
  filterChoices(filters(query))[group].map(({ label, count }) => `${label} ${count}`);

let balm, lotion, oil;

beforeEach(() => {
  const [face, hair] = ["face-cream", "hair"].map((slug) => findCategory(slug).id);
  balm = aProduct({
    name: "Balm",
    price: naira(3000),
    categoryId: face,
    brand: "Adùn",
    gender: "women",
    sizes: ["100 ml", "50 ml"],
    rating: 4,
  });
  lotion = aProduct({
    name: "Lotion",
    price: naira(9000),
    salePrice: naira(2000),
    categoryId: face,
    brand: "Kanwa",
    gender: "men",
    options: [{ name: "Skin colour", values: ["dark", "fair"] }],
    collections: ["Gift Ideas"],
    rating: 5,
  });
  oil = aProduct({ name: "Oil", price: naira(5000), categoryId: hair, brand: "Adùn", stock: 1 });
  aProduct({ name: "Draft", categoryId: face, brand: "Adùn", draft: true });
});

test.each([
  ["", ["Oil", "Lotion", "Balm"]],
  ["sortBy=priceAsc", ["Lotion", "Balm", "Oil"]],
  ["sortBy=priceDesc", ["Oil", "Balm", "Lotion"]],
  ["sortBy=popular", ["Lotion", "Balm", "Oil"]],
  ["category=Face Cream", ["Lotion", "Balm"]],
  ["category=HAIR", ["Oil"]],
  ["category=all", ["Oil", "Lotion", "Balm"]],
  ["category=shoes", []],
  ["collection=gift-ideas", ["Lotion"]],
  ["size=50 ml", ["Balm"]],
  ["skinColor=Dark", ["Lotion"]],
  ["gender=men", ["Lotion"]],
  ["brand=adun,kanwa&category=face-cream", ["Lotion", "Balm"]],
  ["minPrice=3,000&maxPrice=₦5000", ["Oil", "Balm"]],
  ["maxPrice=2000", ["Lotion"]],
  ["search=adun&category=hair", ["Oil"]],
  ["search=adun&sortBy=priceAsc", ["Balm", "Oil"]],
])("?%s lists %j", (query, expected) => {
  expect(listed(query)).toEqual(expected);
  expect(listProducts(filters(query), { page: 1, size: 1 }).total).toBe(expected.length);
});

test("a filter that makes no sense is left out and explained", () => {
  const { filters, problems } = filtersFrom(new URLSearchParams("minPrice=cheap&brand=Kanwa"));
  expect(filters).toEqual({ brand: ["kanwa"] });
  expect(problems).toEqual([expect.stringContaining("The lowest price")]);
});

test("pages do not overlap, and one beyond the end is the last", () => {
  const page = (number) => names(listProducts({}, { page: number, size: 2 }).items);
  expect([page(1), page(2), page(9)]).toEqual([["Oil", "Lotion"], ["Balm"], ["Balm"]]);
});

test("a group's counts follow the other groups' filters, but not its own", () => {
  expect(counts("brand=adun", "brand")).toEqual(["Adùn 2", "Kanwa 1"]);
  expect(counts("brand=adun", "category")).toEqual(["Face Cream 1", "Hair 1"]);
  expect(counts("category=hair&brand=kanwa", "brand")).toEqual(["Adùn 1", "Kanwa 0"]);
  expect(counts("", "size")).toEqual(["50 ml 1", "100 ml 1"]);
  expect(counts("search=lotion", "skinColor")).toEqual(["Fair 1", "Dark 1"]);
});

test("remembered lists and counts never outlive an edit, or an edit that was undone", () => {
  const look = () => [listed("maxPrice=3000"), counts("", "brand")];
  const before = look();

  const undone = () =>
    transaction(() => {
      archiveProduct(lotion.id);
      expect(look()).toEqual([["Balm"], ["Adùn 2"]]);
      throw new Error("Undone");
    });
  expect(undone).toThrow("Undone");
  expect(look()).toEqual(before);

  updateProduct(balm.id, { price: naira(4000), brand: "Kanwa" });
  expect(look()).toEqual([["Lotion"], ["Adùn 1", "Kanwa 2"]]);
});

test("a sale shows at once, and the best seller is one that can be bought", async () => {
  expect(listed("sortBy=popular")[0]).toBe("Lotion");
  expect(newArrivals()[0]).toMatchObject({ name: "Oil", soldOut: false });

  await buy(shop.gateway, oil);
  expect(listed("sortBy=popular")[0]).toBe("Oil");
  expect(newArrivals()[0]).toMatchObject({ name: "Oil", soldOut: true });
  expect(bestSeller().name).toBe("Lotion");
});

test("similar products are the others on sale in the category", () => {
  expect(names(similarProducts(balm.id))).toEqual(["Lotion"]);
  expect(similarProducts(oil.id)).toEqual([]);
});

test("counts stay right as products far apart in the catalogue change", () => {
  db.$client.exec("UPDATE sqlite_sequence SET seq = 2500 WHERE name = 'products'");
  const look = () => [listed("brand=kanwa&maxPrice=10"), counts("", "brand")];
  expect(look()).toEqual([[], ["Adùn 2", "Kanwa 1"]]);

  const far = aProduct({ name: "Far", brand: "Kanwa", price: naira(10) });
  expect(far.id).toBe(2501);
  expect(look()).toEqual([["Far"], ["Adùn 2", "Kanwa 2"]]);
  archiveProduct(lotion.id);
  expect(look()).toEqual([["Far"], ["Adùn 2", "Kanwa 1"]]);
  updateProduct(far.id, { brand: "Adùn" });
  expect(look()).toEqual([[], ["Adùn 3"]]);
});

test("in a large catalogue, totals and counts agree with the products that are listed", () => {
  transaction(() => {
    for (let index = 0; index < 330; index += 1) {
      const gender = index % 3 ? "women" : "men";
      aProduct({ name: `Cream ${index}`, price: naira(index + 1), gender, brand: `B${index % 4}` });
    }
  });

  for (const query of [
    "gender=women",
    "gender=women,men&maxPrice=90",
    "gender=women&search=cream 1",
  ]) {
    const { items, total } = listProducts(filters(`${query}&brand=b1`), { page: 1, size: 500 });
    expect(total).toBeGreaterThan(0);
    expect(items).toHaveLength(total);
    expect(counts(query, "brand")).toContain(`B1 ${total}`);
  }
});
