import { z } from "zod";
import { findProduct } from "~/domain/catalogue/detail";
import {
  bestSeller,
  listProductIds,
  newArrivals,
  similarProducts,
} from "~/domain/catalogue/listing/listing";
import { FACETS, SORTS } from "~/lib/catalogue/filters";
import { existing, Refusal } from "~/lib/refusal";
import { filtersFrom } from "~/lib/schemas/filters";
import { call } from "../call";
import { limitSchema, list, listQuery } from "../lists";
import { productShape, toProduct, toProducts } from "../shapes/product";

const FILTERS = ["search", "category", ...FACETS, "minPrice", "maxPrice"];

const filterQuery = listQuery.extend({
  ...Object.fromEntries(FILTERS.map((name) => [name, z.string().optional()])),
  sortBy: z.enum(SORTS, `sortBy must be one of ${SORTS.join(", ")}`).optional(),
});

function filtersOf(request: Request) {
  const params = new URL(request.url).searchParams;
  for (const [spelling, name] of Object.entries({
    color: "skinColor",
    sizes: "size",
    collections: "collection",
  })) {
    for (const value of params.getAll(spelling)) params.append(name, value);
  }
  const { filters, problems } = filtersFrom(params);
  if (problems[0]) throw new Refusal(problems[0]);
  return filters;
}

const publishedProduct = (id: string) => existing(findProduct(id), "Product");

export const productCalls = [
  call({
    method: "GET",
    path: "/products",
    summary: "List, filter and search products",
    access: "anyone",
    input: filterQuery,
    output: z.array(productShape),
    run: ({ request, ...asking }) =>
      toProducts(
        request,
        list(asking, (paging) => listProductIds(filtersOf(request), paging)),
      ),
  }),
  call({
    method: "GET",
    path: "/products/new-arrivals",
    summary: "List the newest products",
    access: "anyone",
    input: z.object({ limit: limitSchema.default(8) }),
    output: z.array(productShape),
    run: ({ request, input }) => toProducts(request, newArrivals(input.limit)),
  }),
  call({
    method: "GET",
    path: "/products/best-seller",
    summary: "Get the product in stock that has sold the most",
    access: "anyone",
    output: productShape,
    run: ({ request }) => toProduct(request, existing(bestSeller(), "Product")),
  }),
  call({
    method: "GET",
    path: "/products/similar/{id}",
    summary: "List others of a product's category",
    access: "anyone",
    input: z.object({ limit: limitSchema.default(4) }),
    output: z.array(productShape),
    run: ({ request, id, input }) =>
      toProducts(request, similarProducts(publishedProduct(id).id, input.limit)),
  }),
  call({
    method: "GET",
    path: "/products/{id}",
    summary: "Get a product by its id or slug",
    access: "anyone",
    output: productShape,
    run: ({ request, id }) => toProduct(request, publishedProduct(id)),
  }),
];
