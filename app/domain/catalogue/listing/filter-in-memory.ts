import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "~/db/connection";
import {
  FACETS,
  PRODUCT_FACETS,
  type Facet,
  type FilterGroup,
  type Filters,
  type VariantFacet,
} from "~/lib/catalogue/filters";
import { slugify } from "~/lib/text";
import { findCategory } from "../categories";
import { isPublished } from "./cards";
import {
  asksOfVariants,
  variantsByRange,
  variantTest,
  type ListedVariant,
} from "./matching-variants";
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

/** By its slug, or by the one that release 1 gave it, which had no Hausa letters. */
export function findValue(facet: Facet, slug: string): FacetValue | undefined {
  const bySlug = untilListingsChange(["slugs", facet], () => {
    const values = valuesOf(facet);
    const released = values.map((value) => [slugify(value.label), value] as const);
    return new Map([...released, ...values.map((value) => [value.key, value] as const)]);
  });
  return slug ? bySlug.get(slug) : undefined;
}

/** The filters, with today's slug for each value that they name. */
export function withCurrentSlugs(filters: Filters): Filters {
  const current = { ...filters };
  for (const facet of FACETS) {
    current[facet] &&= current[facet].map((slug) => findValue(facet, slug)?.key ?? slug);
  }
  return current;
}

const idsByRange = byRange("facets", ({ first, last }) => {
  const { ids } = db.get<{ ids: string }>(sql`
    SELECT json_group_array(id) AS ids FROM products
    WHERE id BETWEEN ${first} AND ${last} AND ${isPublished}
  `);
  return { last, ids: JSON.parse(ids) as number[] };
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

const PRODUCT_GROUPS: FilterGroup[] = ["category", ...PRODUCT_FACETS];

const bitOf = (group: FilterGroup) => 1 << PRODUCT_GROUPS.indexOf(group);
const PUBLISHED_BIT = 1 << PRODUCT_GROUPS.length;
const SEARCH_BIT = PUBLISHED_BIT << 1;
const VARIANT_BIT = SEARCH_BIT << 1;

const everyVariant = () => untilListingsChange(["variants"], variantsByRange);

/** Tests every published product, keeping a bit for each filter that it passes. */
function testProducts(filters: Filters) {
  const ranges = untilListingsChange(["published"], idsByRange);
  const passed = new Uint8Array((ranges.at(-1)?.last ?? 0) + 1);
  const isByVariant = asksOfVariants(filters);
  const prices = new Float64Array(isByVariant ? passed.length : 0).fill(Infinity);
  let needed = PUBLISHED_BIT;

  function admit(bit: number, ids: number[]) {
    needed |= bit;
    for (const id of ids) passed[id] = (passed[id] ?? 0) | bit;
  }

  for (const { ids } of ranges) admit(PUBLISHED_BIT, ids);
  if (filters.search) admit(SEARCH_BIT, idsWithWords(filters.search));
  for (const group of PRODUCT_GROUPS) {
    for (const asked of askedKeys(group, filters)) {
      admit(bitOf(group), valuesOf(group).find(({ key }) => key === asked)?.productIds ?? []);
    }
  }
  if (isByVariant) {
    needed |= VARIANT_BIT;
    forEachPassing(filters, ({ productId, price }) => {
      passed[productId] = (passed[productId] ?? 0) | VARIANT_BIT;
      prices[productId] = Math.min(price, prices[productId] ?? price);
    });
  }

  const ids: number[] = [];
  for (let id = 0; id < passed.length; id += 1) if (passed[id] === needed) ids.push(id);
  const passesBut = (bit: number, id: number) => ((passed[id] ?? 0) | bit) === (needed | bit);

  return {
    /** Of the products that pass, the lowest first. */
    ids,
    has: (id: number) => passed[id] === needed,
    /** Of a product's cheapest variant that passes, when the filters ask anything of variants. */
    priceOf: (id: number) => prices[id] ?? 0,
    /** A group's own filter is left out of its counts, since ticking a second value widens it. */
    counterFor(group: FilterGroup): (value: FacetValue) => number {
      if (isByVariant && (group === "size" || group === "skinColor")) {
        const counts = countByVariant(group, filters, (id) => passesBut(VARIANT_BIT, id));
        return ({ key }) => counts.get(key)?.count ?? 0;
      }
      const own = PRODUCT_GROUPS.includes(group) ? bitOf(group) : 0;
      return ({ productIds }) =>
        productIds.reduce((count, id) => count + Number(passesBut(own, id)), 0);
    },
  };
}

function forEachPassing(filters: Filters, visit: (variant: ListedVariant) => void): void {
  const passes = variantTest(filters);
  for (const range of everyVariant()) {
    for (const variant of range) if (passes(variant)) visit(variant);
  }
}

/** For each slug, how many of the products have it in a variant that passes the other filters. */
function countByVariant(facet: VariantFacet, filters: Filters, isAmong: (id: number) => boolean) {
  const counts = new Map<string, { count: number; lastId: number }>();
  forEachPassing({ ...filters, [facet]: undefined }, (variant) => {
    if (!isAmong(variant.productId)) return;
    const tally = counts.get(variant[facet]);
    if (!tally) counts.set(variant[facet], { count: 1, lastId: variant.productId });
    else if (tally.lastId !== variant.productId) {
      tally.count += 1;
      tally.lastId = variant.productId;
    }
  });
  return counts;
}

export type Filtered = ReturnType<typeof testProducts>;

/** A page asks for its total, its products and its counts in turn, so the last answer is kept. */
export function filterInMemory(filters: Filters): Filtered {
  const last = untilListingsChange(["filtered"], () => new LRUCache<string, Filtered>({ max: 1 }));
  const key = JSON.stringify([filters, askedKeys("category", filters)]);
  const filtered = last.get(key) ?? testProducts(filters);
  last.set(key, filtered);
  return filtered;
}
