import { findCategory } from "~/domain/catalogue/categories";
import { filterChoices } from "~/domain/catalogue/listing/filter-choices";
import { findValue } from "~/domain/catalogue/listing/filter-in-memory";
import { listProducts } from "~/domain/catalogue/listing/listing";
import { findsAny, suggestSearch } from "~/domain/catalogue/listing/search";
import {
  ALL_PRODUCTS,
  brandPath,
  categoryPath,
  facetSlug,
  SHOW_ALL,
  type FilterGroup,
  type Filters,
} from "~/lib/catalogue/filters";
import { pagingFrom } from "~/lib/paging";
import { filtersFrom } from "~/lib/schemas/filters";
import { slugify } from "~/lib/text";
import { found } from "../responses";
import { pageTags } from "./page-tags";

const PAGE_SIZE = 24;

interface Listing {
  title: string;
  path: string;
  /** The filter that the address itself stands for, which the customer cannot untick. */
  fixed?: { group: FilterGroup; slug: string };
}

/** What /collections/{slug} names: a collection or, failing that, a category. */
function namedListing(name: string): Listing {
  const collection = findValue("collection", facetSlug("collection", name));
  if (collection) {
    const slug = collection.key;
    return {
      title: collection.label,
      path: `/collections/${slug}`,
      fixed: { group: "collection", slug },
    };
  }
  const category = found(findCategory(name), "No products found.");
  const fixed = { group: "category", slug: category.slug } as const;
  return { title: category.name, path: categoryPath(category.slug), fixed };
}

const onlyOne = ([only, ...others]: string[] = []) => (others.length === 0 && only) || "";

function wholeListing(filters: Filters): Listing {
  const category = onlyOne(filters.category) && findCategory(onlyOne(filters.category));
  if (category) return { title: category.name, path: categoryPath(category.slug) };
  const brand = findValue("brand", onlyOne(filters.brand));
  return brand
    ? { title: brand.label, path: brandPath(brand.key) }
    : { title: "All Products", path: ALL_PRODUCTS };
}

export function listingPage(request: Request, collection: string) {
  const { searchParams } = new URL(request.url);
  const { filters, problems } = filtersFrom(searchParams);
  const { fixed, ...listing } =
    slugify(collection) === "all" ? wholeListing(filters) : namedListing(collection);
  if (fixed) filters[fixed.group] = [fixed.slug];

  const { search } = filters;
  const products = listProducts(filters, pagingFrom(searchParams, PAGE_SIZE));
  // A search that only its filters left empty is no fault of the words.
  const isMiss = search !== undefined && products.total === 0 && !findsAny(search);
  const title = search ? `Results for “${search}”` : listing.title;
  const page =
    products.page > 1 ? `${listing.path.includes("?") ? "&" : "?"}page=${products.page}` : "";
  const tags = pageTags(request, {
    title,
    path: listing.path + page,
    picture: products.items[0]?.picture,
  });

  return {
    title,
    products,
    problems,
    filters,
    choices: {
      ...filterChoices(filters, searchParams.getAll(SHOW_ALL)),
      ...(fixed && { [fixed.group]: [] }),
    },
    isMiss,
    suggestion: isMiss ? suggestSearch(search) : undefined,
    tags: search ? [...tags, { name: "robots", content: "noindex" }] : tags,
  };
}
