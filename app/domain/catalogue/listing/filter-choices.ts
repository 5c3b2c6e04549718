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
import { askedKeys, filterInMemory, valuesOf } from "./filter-in-memory";
import { untilListingsChange } from "./memory";

/** A longer list is no help to a customer, who can search for the rest. */
const MOST_CHOICES = 24;

type Filtered = ReturnType<typeof filterInMemory>;

const byLabel = new Intl.Collator("en", { numeric: true }).compare;
const unitOf = (size: string) => size.replace(/[\d\s.,]/g, "");
const shadeOf = (slug: string) => Object.keys(SWATCHES).indexOf(slug);

const ORDERS: Partial<Record<Facet, (a: FilterChoice, b: FilterChoice) => number>> = {
  size: (a, b) => byLabel(unitOf(a.label), unitOf(b.label)),
  skinColor: (a, b) => shadeOf(a.slug) - shadeOf(b.slug),
};

function categoryChoices(filters: Filters, filtered: Filtered): FilterChoice[] {
  const asked = askedKeys("category", filters);
  const values = valuesOf("category");
  return listCategories()
    .map(({ id, slug, name }) => {
      const value = values.find(({ key }) => key === String(id));
      const count = value ? filtered.countOf("category", value) : 0;
      return { slug, label: name, count, chosen: asked.includes(String(id)) };
    })
    .filter(({ count, chosen }) => count > 0 || chosen);
}

/** The commonest values, and always those that are ticked, or they could not be unticked. */
function facetChoices(facet: Facet, filters: Filters, filtered: Filtered): FilterChoice[] {
  const asked = askedKeys(facet, filters);
  const known = valuesOf(facet);
  const unknown = asked
    .filter((slug) => !known.some(({ key }) => key === slug))
    .map((slug) => ({ key: slug, label: slug, productIds: [] }));

  return [...known, ...unknown]
    .map((value) => ({
      slug: value.key,
      label: capitalise(value.label),
      count: filtered.countOf(facet, value),
      chosen: asked.includes(value.key),
    }))
    .sort((a, b) => b.count - a.count)
    .filter(({ count, chosen }, rank) => chosen || (count > 0 && rank < MOST_CHOICES))
    .sort((a, b) => ORDERS[facet]?.(a, b) || byLabel(a.label, b.label));
}

/** What a listing can be narrowed by, and how many products each choice finds. */
export function filterChoices(filters: Filters): FilterChoices {
  const unsorted = { ...filters, sortBy: undefined };
  // Categories are part of the question, as they can be renamed without a product changing.
  return untilListingsChange(["choices", unsorted, listCategories()], () => {
    const filtered = filterInMemory(filters);
    const facets = FACETS.map((facet) => [facet, facetChoices(facet, filters, filtered)]);
    return { category: categoryChoices(filters, filtered), ...Object.fromEntries(facets) };
  });
}
