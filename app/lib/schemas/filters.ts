import { z } from "zod";
import { facetSlug, SORTS, type FilterGroup, type Filters } from "../catalogue/filters";
import { slugify } from "../text";
import { naira } from "./fields";

const MOST_VALUES = 30;
const LONGEST_SEARCH = 100;

/** Names or slugs, repeated or parted by commas. "all" is no filter. */
const slugs = (group: FilterGroup) =>
  z.array(z.string()).transform((values) => {
    const asked = values
      .flatMap((value) => value.split(","))
      .map((value) => (group === "category" ? slugify(value) : facetSlug(group, value)));
    return asked.includes("all") ? [] : [...new Set(asked)].slice(0, MOST_VALUES);
  });

const first = z.array(z.string()).transform(([value = ""]) => value);
const amount = (label: string) =>
  first.transform((typed): string | number => typed).pipe(naira(label));

const filtersSchema = z
  .object({
    category: slugs("category"),
    collection: slugs("collection"),
    size: slugs("size"),
    skinColor: slugs("skinColor"),
    gender: slugs("gender"),
    brand: slugs("brand"),
    minPrice: amount("The lowest price"),
    maxPrice: amount("The highest price"),
    search: first.transform((words) => words.slice(0, LONGEST_SEARCH)),
    sortBy: first.pipe(z.enum(SORTS, `sortBy must be one of ${SORTS.join(", ")}`)),
  })
  .partial();

/** Reads an address's filters. One that makes no sense is left out, and `problems` says why. */
export function filtersFrom(params: URLSearchParams): { filters: Filters; problems: string[] } {
  const filters: Filters = {};
  const problems: string[] = [];

  for (const name of Object.keys(filtersSchema.shape)) {
    const values = params
      .getAll(name)
      .map((value) => value.trim())
      .filter(Boolean);
    if (values.length === 0) continue;

    const { data, error } = filtersSchema.safeParse({ [name]: values });
    Object.assign(filters, data);
    problems.push(...(error?.issues.map((issue) => issue.message) ?? []));
  }
  return { filters, problems };
}
