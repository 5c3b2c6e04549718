import { beforeEach, describe, expect, test } from "vitest";
import { filterChoices } from "~/domain/catalogue/listing/filter-choices";
import {
  bestSeller,
  listProducts,
  newArrivals,
  similarProducts,
} from "~/domain/catalogue/listing/listing";
import { DAY, now } from "~/lib/clock";
import { filtersFrom } from "~/lib/schemas/filters";
import { listingPage } from "~/web/storefront/listing-page";
import { updateProduct, updateVariant } from "../../support/catalogue";
import { aProduct, naira } from "../../support/factories";
import { importRows } from "../../support/importing";
import { letTimePass, withShop } from "../../support/shop";

withShop();

const filters = (query) => filtersFrom(new URLSearchParams(query)).filters;
const names = (cards) => cards.map(({ name }) => name);
const page = (query, paging = { page: 1, size: 24 }) => listProducts(filters(query), paging);
const counts = (query, group) =>
  filterChoices(filters(query))[group].map(({ label, count }) => `${label} ${count}`);
const shown = (query) =>
  page(query).items.map(
    ({ name, price, priceVaries, soldOut }) =>
      `${name} ${priceVaries ? "from " : ""}${price / 100}${soldOut ? " sold out" : ""}`,
  );

test("size, skin colour and price are judged by one variant", async () => {
  await importRows(
    "Name,Size,Skin colour,Price,Stock",
    "Butter,250ml,,4500,9",
    "Butter,500ml,,12500,0",
    "Soak,250 ml,,5000,9",
    "Soak,500 ml,,8000,9",
    "Tint,250 ML,Fair,3000,9",
    "Tint,250 ML,Dark,7000,9",
  );

  const lists = {
    "size=500ml&maxPrice=5000": [],
    "minPrice=12000": ["Butter 12500 sold out"],
    "minPrice=5500&maxPrice=6500": [],
    "size=500-ml&sortBy=priceAsc": ["Soak 8000", "Butter 12500 sold out"],
    "size=500 ml&sortBy=priceDesc": ["Butter 12500 sold out", "Soak 8000"],
    "size=250ml": ["Tint from 3000", "Soak 5000", "Butter 4500"],
    "size=250ml&sortBy=popular&minPrice=5000": ["Tint 7000", "Soak 5000"],
    "size=250ml,500ml&search=butter": ["Butter from 4500"],
    "skinColor=dark&maxPrice=5000": [],
    "skinColor=dark": ["Tint 7000"],
  };
  for (const [query, expected] of Object.entries(lists)) {
    expect([shown(query), page(query).total], query).toEqual([expected, expected.length]);
  }
  expect(names(page("size=250ml", { page: 2, size: 2 }).items)).toEqual(["Butter"]);
  expect(counts("", "size")).toEqual(["250 ML 3", "500 ml 2"]);
  expect(counts("minPrice=7000&size=250ml", "size")).toEqual(["250 ML 1", "500 ml 2"]);
  expect(counts("maxPrice=5000", "skinColor")).toEqual(["Fair 1"]);
});

test("a price filter follows a variant's new price, and a sale's start and end", () => {
  const { id, variantIds } = aProduct({ name: "Oil", sizes: ["50 ml", "1 l"] });
  expect(shown("minPrice=9000")).toEqual([]);
  updateVariant(variantIds[1], { price: naira(9000) });
  expect(shown("minPrice=9000")).toEqual(["Oil 9000"]);

  const dates = { saleStartsAt: now() + DAY, saleEndsAt: now() + 2 * DAY };
  updateProduct(id, { salePrice: naira(1000), ...dates });
  expect(shown("maxPrice=1000")).toEqual([]);
  letTimePass(DAY);
  expect(page("maxPrice=1000").items).toMatchObject([{ originalPrice: naira(5000) }]);
  letTimePass(DAY);
  expect(shown("maxPrice=1000")).toEqual([]);
});

test("every brand can be reached", () => {
  for (let number = 1; number < 30; number += 1) aProduct({ brand: `Brand ${number}` });
  aProduct({ name: "Essence", brand: "설화수" });

  expect(filterChoices({})).toMatchObject({ brand: { length: 24 }, leftOut: { brand: 6 } });
  const { brand, leftOut } = filterChoices({}, ["brand"]);
  expect([brand.length, leftOut.brand]).toEqual([30, 0]);
  for (const { slug } of brand) expect(page({ brand: slug }).total, slug).toBe(1);
});

test("Hausa letters stay in an address, and the address that dropped them still works", () => {
  aProduct({ name: "Turare", brand: "Ƙamshi", collections: ["Ɗan Ɓera"] });
  aProduct({ name: "Other", brand: "Other" });

  for (const brand of ["kamshi", "Ƙamshi", "amshi"]) {
    expect(names(page({ brand }).items)).toEqual(["Turare"]);
    expect(filterChoices(filters({ brand })).brand).toMatchObject([
      { slug: "kamshi", chosen: true },
      { chosen: false },
    ]);
  }
  for (const slug of ["dan-bera", "an-era"]) {
    const listing = listingPage(new Request(`http://127.0.0.1:3000/collections/${slug}`), slug);
    expect([listing.title, names(listing.products.items)]).toEqual(["Ɗan Ɓera", ["Turare"]]);
    expect(JSON.stringify(listing.tags)).toContain("/collections/dan-bera");
  }
});

describe("a product with no photo", () => {
  const pictures = [{ key: "a".repeat(32), width: 800, height: 1000, alt: "" }];
  let other;

  beforeEach(() => {
    other = aProduct({ name: "Other", pictures, rating: 1 });
    aProduct({ name: "Pictured", pictures, rating: 2 });
    aProduct({ name: "Bare", price: naira(100), rating: 5 });
  });

  test("comes last", () => {
    const order = ["Pictured", "Other", "Bare"];
    for (const query of ["", "sortBy=popular", "maxPrice=9000"]) {
      expect(names(page(query).items)).toEqual(order);
    }
    expect(names(newArrivals())).toEqual(order);
    expect(names(similarProducts(other.id))).toEqual(["Pictured", "Bare"]);
  });

  test("keeps its place by price, and can be the best seller", () => {
    expect([page("sortBy=priceAsc").items[0].name, bestSeller().name]).toEqual(["Bare", "Bare"]);
  });
});
