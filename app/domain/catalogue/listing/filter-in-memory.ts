import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { FILTER_GROUPS, type Facet, type FilterGroup, type Filters } from "~/lib/catalogue/filters";
import { findCategory } from "../categories";
import { isPublished } from "./cards";
import { byRange, untilListingsChange } from "./memory";
import { matchQuery } from "./search";

// Counting in SQL reads every product that passes, once for each group of filters. Lists of ids
// in memory give the same counts in one sweep, and are rebuilt only when a product is edited.

export interface FacetValue {
  /** A facet's slug, or a category's id. */
  key: string;
  label: string;
  productIds: number[];
}

const valuesByRange = byRange("facets", ({ first, last }) => {
  const rows = db.all<{ facet: FilterGroup; key: string; label: string; ids: string }>(sql`
    SELECT facet, slug AS key, min(label) AS label, json_group_array(product_id) AS ids
    FROM product_facets WHERE product_id BETWEEN ${first} AND ${last} GROUP BY facet, slug
    UNION ALL
    SELECT 'category', cast(category_id AS text), '', json_group_array(id) FROM products
    WHERE id BETWEEN ${first} AND ${last} AND ${isPublished} GROUP BY +category_id
  `);
  return rows.map(({ ids, ...value }) => ({ ...value, productIds: JSON.parse(ids) as number[] }));
});

function readValues(group: FilterGroup): FacetValue[] {
  const values = new Map<string, FacetValue>();
  const parts = untilListingsChange(["values"], () => valuesByRange().flat());
  for (const { facet, key, label, productIds } of parts) {
    if (facet !== group) continue;
    const value = values.get(key) ?? { key, label, productIds: [] };
    if (label < value.label) value.label = label;
    value.productIds.push(...productIds);
    values.set(key, value);
  }
  return [...values.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Every value that published products have in a group. */
export function valuesOf(group: FilterGroup): FacetValue[] {
  return untilListingsChange(["values", group], () => readValues(group));
}

export function findValue(facet: Facet, slug: string): FacetValue | undefined {
  return valuesOf(facet).find(({ key }) => key === slug);
}

const pricesByRange = byRange("prices", ({ first, last }) => {
  const { ids, prices } = db.get<{ ids: string; prices: string }>(sql`
    SELECT json_group_array(id) AS ids, json_group_array(from_price) AS prices FROM products
    WHERE id BETWEEN ${first} AND ${last} AND ${isPublished}
  `);
  return { last, ids: JSON.parse(ids) as number[], prices: JSON.parse(prices) as number[] };
});

export function askedKeys(group: FilterGroup, filters: Filters): string[] {
  const asked = filters[group] ?? [];
  return group === "category" ? asked.map((slug) => String(findCategory(slug)?.id)) : asked;
}

function idsWithWords(search: string): number[] {
  const { ids } = db.get<{ ids: string }>(sql`
    SELECT json_group_array(rowid) AS ids FROM product_search
    WHERE product_search MATCH ${matchQuery(search)}
  `);
  return JSON.parse(ids);
}

const bitOf = (group: FilterGroup) => 1 << FILTER_GROUPS.indexOf(group);
const PRICE_BIT = 1 << FILTER_GROUPS.length;
const SEARCH_BIT = PRICE_BIT << 1;

/** Tests every published product, keeping a bit for each filter that it passes. */
export function filterInMemory(filters: Filters) {
  const { minPrice = 0, maxPrice = Infinity, search } = filters;
  const ranges = untilListingsChange(["prices"], pricesByRange);
  const passed = new Uint16Array((ranges.at(-1)?.last ?? 0) + 1);
  let needed = PRICE_BIT;

  function admit(bit: number, ids: number[]) {
    needed |= bit;
    for (const id of ids) passed[id] = (passed[id] ?? 0) | bit;
  }

  for (const { ids, prices } of ranges) {
    ids.forEach((id, at) => {
      const price = prices[at] ?? 0;
      if (price >= minPrice && price <= maxPrice) passed[id] = PRICE_BIT;
    });
  }
  if (search) admit(SEARCH_BIT, idsWithWords(search));
  for (const group of FILTER_GROUPS) {
    for (const asked of askedKeys(group, filters)) {
      admit(bitOf(group), valuesOf(group).find(({ key }) => key === asked)?.productIds ?? []);
    }
  }

  return {
    total: () => passed.reduce((total, bits) => total + Number(bits === needed), 0),
    /** A group's own filter is left out of its counts, since ticking a second value widens it. */
    countOf(group: FilterGroup, { productIds }: FacetValue): number {
      const own = bitOf(group);
      let count = 0;
      for (const id of productIds) if (((passed[id] ?? 0) | own) === (needed | own)) count += 1;
      return count;
    },
  };
}
