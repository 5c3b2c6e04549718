import { and, inArray, sql, type SQL } from "drizzle-orm";
import { products } from "~/db/schema";
import { PRODUCT_FACETS, type Facet, type Filters } from "~/lib/catalogue/filters";
import { findCategory } from "../categories";
import { findValue } from "./filter-in-memory";
import { matchQuery } from "./search";

/** Above this many products, walking the listing's order finds a page sooner than sorting them. */
const COMMON = 200;

function inCategories(slugs: string[]): SQL {
  return inArray(
    products.categoryId,
    slugs.flatMap((slug) => findCategory(slug)?.id ?? []),
  );
}

function withFacet(facet: Facet, slugs: string[]): SQL {
  const isCommon = slugs.some((slug) => (findValue(facet, slug)?.productIds.length ?? 0) > COMMON);
  if (isCommon) {
    return sql`EXISTS (
      SELECT 1 FROM product_facets
      WHERE facet = ${facet} AND slug IN ${slugs} AND product_id = products.id
    )`;
  }
  return sql`products.id IN (
    SELECT product_id FROM product_facets WHERE facet = ${facet} AND slug IN ${slugs}
  )`;
}

function withWords(search: string): SQL {
  return sql`products.id IN (
    SELECT rowid FROM product_search WHERE product_search MATCH ${matchQuery(search)}
  )`;
}

/** What the filters ask of a row of `products`, its variants aside; undefined when they ask nothing. */
export function passes(filters: Filters): SQL | undefined {
  const { category, search } = filters;
  return and(
    category?.length ? inCategories(category) : undefined,
    search ? withWords(search) : undefined,
    ...PRODUCT_FACETS.map((facet) => {
      const slugs = filters[facet];
      return slugs?.length ? withFacet(facet, slugs) : undefined;
    }),
  );
}
