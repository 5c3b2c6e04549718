import {
  FACETS,
  type Facet,
  type FilterChoice,
  type FilterChoices,
  type Filters,
} from "~/lib/catalogue/filters";
import { SWATCHES } from "~/lib/catalogue/products";
import { capitalise } from "~/lib/text";
import { listCategories } from "../categories";
import {
  askedKeys,
  filterInMemory,
  valuesOf,
  withCurrentSlugs,
  type Filtered,
} from "./filter-in-memory";
import { untilListingsChange } from "./memory";

/** A longer list would weigh on every page, so the rest is a link away. */
const MOST_CHOICES = 24;

const byLabel = new Intl.Collator("en", { numeric: true }).compare;
const unitOf = (size: string) => size.replace(/[\d\s.,]/g, "").toLowerCase();
const shadeOf = (slug: string) => Object.keys(SWATCHES).indexOf(slug);

const ORDERS: Partial<Record<Facet, (a: FilterChoice, b: FilterChoice) => number>> = {
  size: (a, b) => byLabel(unitOf(a.label), unitOf(b.label)),
  skinColor: (a, b) => shadeOf(a.slug) - shadeOf(b.slug),
};

function categoryChoices(filters: Filters, filtered: Filtered): FilterChoice[] {
  const asked = askedKeys("category", filters);
  const values = valuesOf("category");
  const countOf = filtered.counterFor("category");
  return listCategories()
    .map(({ id, slug, name }) => {
      const value = values.find(({ key }) => key === String(id));
      const count = value ? countOf(value) : 0;
      return { slug, label: name, count, chosen: asked.includes(String(id)) };
    })
    .filter(({ count, chosen }) => count > 0 || chosen);
}

/** The commonest values, and always those that are ticked, or they could not be unticked. */
function facetChoices(facet: Facet, filters: Filters, filtered: Filtered, most: number) {
  const asked = askedKeys(facet, filters);
  const known = valuesOf(facet);
  const unknown = asked
    .filter((slug) => !known.some(({ key }) => key === slug))
    .map((slug) => ({ key: slug, label: slug, productIds: [] }));

  const countOf = filtered.counterFor(facet);
  const all = [...known, ...unknown]
    .map((value) => ({
      slug: value.key,
      label: capitalise(value.label),
      count: countOf(value),
      chosen: asked.includes(value.key),
    }))
    .filter(({ count, chosen }) => count > 0 || chosen)
    .sort((a, b) => b.count - a.count);
  const shown = all
    .filter(({ chosen }, rank) => chosen || rank < most)
    .sort((a, b) => ORDERS[facet]?.(a, b) || byLabel(a.label, b.label));
  return { shown, leftOut: all.length - shown.length };
}

/** What a listing can be narrowed by, and how many products each choice finds. */
export function filterChoices(asked: Filters, inFull: string[] = []): FilterChoices {
  const filters = withCurrentSlugs(asked);

  function work(): FilterChoices {
    const filtered = filterInMemory(filters);
    const lists = FACETS.map((facet) => {
      const most = inFull.includes(facet) ? Infinity : MOST_CHOICES;
      return [facet, facetChoices(facet, filters, filtered, most)] as const;
    });
    return {
      category: categoryChoices(filters, filtered),
      ...(Object.fromEntries(lists.map(([facet, { shown }]) => [facet, shown])) as Record<
        Facet,
        FilterChoice[]
      >),
      leftOut: Object.fromEntries(lists.map(([facet, { leftOut }]) => [facet, leftOut])),
    };
  }

  // Whole lists have no bound, and so are not remembered.
  if (inFull.length > 0) return work();
  // Categories are part of the question, as they can be renamed without a product changing.
  return untilListingsChange(
    ["choices", { ...filters, sortBy: undefined }, listCategories()],
    work,
  );
}
