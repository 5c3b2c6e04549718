import { expect, test } from "vitest";
import {
  listMissedSearches,
  noteSearch,
  saveMissedSearches,
} from "~/domain/catalogue/listing/missed-searches";
import { latestChange, lookForChanges } from "~/domain/storefront/changes";
import { DAY, MINUTE } from "~/lib/clock";
import { aProduct } from "../../support/factories";
import { letTimePass, withShop } from "../../support/shop";

withShop();

const stored = () => listMissedSearches().map(({ search, times }) => `${search} ${times}`);

function misses(visitor, ...searches) {
  for (const search of searches) noteSearch(visitor, search, true);
}

function later() {
  letTimePass(MINUTE);
  saveMissedSearches();
  return stored();
}

test("only what a visitor ended up typing is counted, once, and no cached page is lost", () => {
  lookForChanges();
  const change = latestChange();
  misses("a", "ret", "retin", "Retinol  oil", "retinol oil", "retinol o", "wig");
  misses("b", "retinol oil", "spf 1");
  noteSearch("b", "spf 15", false);
  saveMissedSearches();
  expect(stored()).toEqual([]);

  expect(later()).toEqual(["retinol oil 2", "wig 1"]);
  lookForChanges();
  expect(latestChange()).toBe(change);
});

test("emails and phone numbers are not kept", () => {
  misses("a", "ada@example.com", "0802 123 4567", "???");
  expect(later()).toEqual([]);
});

test("a search leaves the list when it finds something, or after 90 days", () => {
  misses("a", "ori", "wig");
  expect(later()).toHaveLength(2);
  aProduct({ metaKeywords: "ori" });
  expect(stored()).toEqual(["wig 1"]);
  letTimePass(90 * DAY);
  expect(stored()).toEqual([]);
});

test("a flood leaves at most 200 searches, with the most asked among them", () => {
  misses("a", "wig");
  misses("b", "wig");
  later();
  misses("one", ...Array.from({ length: 50 }, (_, number) => `q${number}x`));
  expect(later()).toHaveLength(6);

  for (let number = 0; number < 900; number += 1) misses(`v${number}`, `z${number}x`);
  expect(later().length).toBeLessThanOrEqual(200);
  expect(stored()[0]).toBe("wig 2");
});

test("a new search gets onto a list that is full of commoner ones", () => {
  for (let number = 0; number < 500; number += 1) misses(`v${number}`, `z${number % 250}x`);
  later();
  misses("a", "wig");
  expect(later()).toContain("wig 1");
});
