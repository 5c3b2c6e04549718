import { expect, test } from "vitest";
import { listProducts } from "~/domain/catalogue/listing/listing";
import { filtersFrom } from "~/lib/schemas/filters";
import { importFile } from "~/workflows/importing/import-file";
import { withShop } from "../../support/shop";

withShop();

const filters = (query) => filtersFrom(new URLSearchParams(query)).filters;
const listed = (query) => listProducts(filters(query), { page: 1, size: 24 }).items;

const FIRST_FOR = {
  "400 ml": "Cocoa Body Lotion 400ml",
  "100ml": "Rose Toner 100 ml",
  "spf 50": "Daily Shield SPF50",
  spf30: "Sun Veil SPF 30",
  "butter 500ml": "Whipped Butter",
  "WB-7731": "Whipped Butter",
  wb7732: "Whipped Butter",
  "rt.100": "Rose Toner 100 ml",
  "lipstick ruby": "Velvet Lipstick",
  lipgloss: "Lip Gloss",
  "face wash": "Facewash",
  antiageing: "Anti-Ageing Serum",
  brushes: "Kabuki Brush",
  lashes: "Mink Lash",
  babies: "Baby Oil",
  "dark and fine": "Hair Pomade",
  "dark & fine": "Hair Pomade",
  elm: "Black Soap",
  "E.L.M.": "Black Soap",
  kamshi: "Ƙamshi Turare",
  ƙamshi: "Ƙamshi Turare",
};

test("a catalogue is found by what people type", async () => {
  for (const file of ["search-catalogue", "shade-not-searched", "hausa-letter"]) {
    await importFile(`tests/shop/importing/files/${file}.csv`);
  }
  const firsts = Object.keys(FIRST_FOR).map((search) => [search, listed({ search })[0]?.name]);
  expect(Object.fromEntries(firsts)).toEqual(FIRST_FOR);

  for (const search of Object.keys(FIRST_FOR)) {
    for (let length = 1; length < search.length; length += 1) {
      const half = search.slice(0, length);
      expect(
        listed({ search: half }).map(({ name }) => name),
        half,
      ).toContain(FIRST_FOR[search]);
    }
  }
  expect(listed({ search: "50 ml" })).toEqual([]);
});
