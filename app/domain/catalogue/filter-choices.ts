import { and, count, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { SWATCHES } from "~/lib/catalogue";
import type { Facet, FilterChoice, FilterChoices, FilterGroup, Filters } from "~/lib/filters";
import { capitalise } from "~/lib/text";
import { onShelf } from "./cards";
import { findCategory, listCategories } from "./categories";
import { passes } from "./conditions";
import { untilShelfChanges } from "./shelf-memory";

/** A longer list is no help to a shopper, who can search for the rest. */
const MOST_CHOICES = 24;

type Tally = Omit<FilterChoice, "chosen">;

const byLabel = new Intl.Collator("en", { numeric: true }).compare;
const unitOf = (size: string) => size.replace(/[\d\s.,]/g, "");
const shadeOf = (slug: string) => Object.keys(SWATCHES).indexOf(slug);

const ORDERS: Partial<Record<Facet, (a: Tally, b: Tally) => number>> = {
  size: (a, b) => byLabel(unitOf(a.label), unitOf(b.label)),
  skinColor: (a, b) => shadeOf(a.slug) - shadeOf(b.slug),
};

/** A group's own filter is left out of its counts, since ticking a second value widens it. */
function without(group: FilterGroup, filters: Filters): Filters {
  return { ...filters, [group]: undefined, sortBy: undefined };
}

function categoryChoices(filters: Filters): FilterChoice[] {
  const others = without("category", filters);
  const counts = untilShelfChanges(["category", others], () =>
    db
      .select({ id: products.categoryId, count: count() })
      .from(products)
      .where(and(onShelf, passes(others)))
      .groupBy(products.categoryId)
      .all(),
  );
  const chosenIds = filters.category?.map((asked) => findCategory(asked)?.id) ?? [];
  return listCategories()
    .map(({ id, slug, name }) => ({
      slug,
      label: name,
      count: counts.find((row) => row.id === id)?.count ?? 0,
      chosen: chosenIds.includes(id),
    }))
    .filter((choice) => choice.count > 0 || choice.chosen);
}

/** The values of a facet among the products that pass, the commonest first. */
function tally(facet: Facet, filters: Filters): Tally[] {
  return untilShelfChanges([facet, filters], () => {
    const narrowed = passes(filters);
    // The plus stops SQLite from walking the whole facet when few products pass.
    const where = narrowed
      ? sql`+facet = ${facet} AND product_id IN (
          SELECT id FROM products WHERE ${onShelf} AND ${narrowed}
        )`
      : sql`facet = ${facet}`;
    return db.all<Tally>(sql`
      SELECT slug, min(label) AS label, count(*) AS count FROM product_facets
      WHERE ${where} GROUP BY slug ORDER BY count DESC, slug
    `);
  });
}

/** A facet's value as the owner spelt it, if any product on the shelf has it. */
export function facetLabel(facet: Facet, slug: string): string | undefined {
  return tally(facet, {}).find((value) => value.slug === slug)?.label;
}

export function collectionSlugs(): string[] {
  return tally("collection", {}).map(({ slug }) => slug);
}

function facetChoices(facet: Facet, filters: Filters): FilterChoice[] {
  const asked = filters[facet] ?? [];
  const found = tally(facet, without(facet, filters));
  // What is ticked always shows, or it could not be unticked.
  const chosen = asked.map(
    (slug) =>
      found.find((value) => value.slug === slug) ?? {
        slug,
        label: facetLabel(facet, slug) ?? slug,
        count: 0,
      },
  );
  return [...new Set([...found.slice(0, MOST_CHOICES), ...chosen])]
    .sort((a, b) => ORDERS[facet]?.(a, b) || byLabel(a.label, b.label))
    .map((value) => ({ ...value, label: capitalise(value.label), chosen: chosen.includes(value) }));
}

/** What a listing can be narrowed by, and how many products each choice finds. */
export function filterChoices(filters: Filters): FilterChoices {
  return {
    category: categoryChoices(filters),
    collection: facetChoices("collection", filters),
    skinColor: facetChoices("skinColor", filters),
    size: facetChoices("size", filters),
    gender: facetChoices("gender", filters),
    brand: facetChoices("brand", filters),
  };
}
