import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { archiveProduct } from "~/domain/catalogue/editing/details";
import { firstProducts } from "~/domain/catalogue/listing/listing";
import { suggestSearch } from "~/domain/catalogue/listing/search";
import { updateProduct, updateVariant } from "../../support/catalogue";
import { aProduct } from "../../support/factories";
import { withShop } from "../../support/shop";

withShop();

const namesFor = (search) => firstProducts({ search }, 24).map(({ name }) => name);

beforeEach(() => {
  aProduct({ name: "Crème" });
  aProduct({ name: "Ọṣẹ Dúdú" });
  aProduct({ name: "L'Oréal Anti-Aging Serum" });
  aProduct({ name: "Daily Moisturiser", description: "With shea and oats." });
  aProduct({ name: "Shea Butter", sku: "SB-0017" });
});

test.each([
  ["creme", "Crème"],
  ["CRÈME", "Crème"],
  ["ose dudu", "Ọṣẹ Dúdú"],
  ["dúdú ọṣẹ", "Ọṣẹ Dúdú"],
  ["loreal", "L'Oréal Anti-Aging Serum"],
  ["L’Oréal", "L'Oréal Anti-Aging Serum"],
  ["oreal", "L'Oréal Anti-Aging Serum"],
  ["anti-aging", "L'Oréal Anti-Aging Serum"],
  ["moist", "Daily Moisturiser"],
  ["moisturizer", "Daily Moisturiser"],
  ["anti ageing", "L'Oréal Anti-Aging Serum"],
  ["butters", "Shea Butter"],
  ["sb-0017", "Shea Butter"],
])("%s finds %s", (search, name) => {
  expect(namesFor(search)).toEqual([name]);
});

test("an apostrophe that the owner left out is forgiven too", () => {
  aProduct({ name: "Mens Balm" });
  expect(namesFor("men’s")).toEqual(["Mens Balm"]);
});

test.each(["a & b", '"', "%", "*", "shea NOT", "name:crème", "NEAR(x y)"])(
  "%s is read as words, and finds nothing",
  (search) => {
    expect(namesFor(search)).toEqual([]);
  },
);

test("whatever is typed, a suggestion is one that finds something", () => {
  const typed = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[shea "*():^+-]{1,9}$/),
  );
  fc.assert(
    fc.property(typed, (search) => {
      const suggestion = suggestSearch(search);
      if (suggestion === undefined) return namesFor(search).length <= 5;
      return namesFor(search).length === 0 && namesFor(suggestion).length > 0;
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a word in the name comes before one in the description", () => {
  expect(namesFor("shea")).toEqual(["Shea Butter", "Daily Moisturiser"]);
});

test("a word in a long name comes before one that labels and text repeat", () => {
  aProduct({ name: "Comb", brand: "Brushes", collections: ["Brushes"], description: "Brushes." });
  aProduct({ name: "Kabuki Brush", description: "Soft, dense and round. ".repeat(40) });
  expect(namesFor("brushes")).toEqual(["Kabuki Brush", "Comb"]);
});

test.each([
  ["moistriser", "moisturiser"],
  ["sheaa", "shea"],
  ["shea bitter", "shea butter"],
  ["shea", undefined],
  ["wheelbarrow", undefined],
])("for %s the shop suggests %s", (search, suggestion) => {
  expect(suggestSearch(search)).toBe(suggestion);
});

test.each([
  ["eyes", "Eye Cream"],
  ["moisturiser", "Rich Moisturizer"],
  ["lighteni", "Lightening Gel"],
  ["glow", "🤍Glow🤍"],
  ["크림", "수분 크림"],
  ["мыло", "Чёрное_мыло"],
])("%s finds the product named %s", (search, name) => {
  aProduct({ name });
  expect(namesFor(search)).toContain(name);
});

test("two words run together are never suggested", () => {
  aProduct({ name: "Oil For Men" });
  expect(suggestSearch("oilfur")).toBeUndefined();
});

test("search follows a variant's new SKU", () => {
  const { variantId } = aProduct({ name: "Baobab Oil", sizes: ["50 ml", "1 l"] });
  updateVariant(variantId, { sku: "ZX-90" });
  expect(namesFor("zx90")).toEqual(["Baobab Oil"]);
  updateVariant(variantId, { sku: "ZX-81" });
  expect([namesFor("zx90"), namesFor("zx81")]).toEqual([[], ["Baobab Oil"]]);
});

test("search follows a rename, and forgets drafts and deleted products", () => {
  const { id } = aProduct({ name: "Baobab Oil" });
  expect(namesFor("baobab")).toEqual(["Baobab Oil"]);

  updateProduct(id, { name: "Marula Oil" });
  expect([namesFor("baobab"), namesFor("marula")]).toEqual([[], ["Marula Oil"]]);

  updateProduct(id, { draft: true });
  expect(namesFor("marula")).toEqual([]);

  updateProduct(id, { draft: false });
  archiveProduct(id);
  expect(namesFor("marula")).toEqual([]);
  expect(suggestSearch("marulla")).toBeUndefined();
});
