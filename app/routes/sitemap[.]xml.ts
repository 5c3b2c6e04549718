import type { LoaderFunctionArgs } from "@remix-run/node";
import escapeHtml from "escape-html";
import { listCategories } from "~/domain/catalogue/categories";
import { valuesOf } from "~/domain/catalogue/listing/filter-in-memory";
import { publishedSlugs } from "~/domain/catalogue/listing/links";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import { productPath } from "~/lib/catalogue/products";
import { POLICY_TITLES } from "~/lib/storefront";
import { SHARED } from "~/web/caching";
import { originOf } from "~/web/origin";

/** The sitemap protocol's limit for one file. */
const MOST_ADDRESSES = 50_000;

export function loader({ request }: LoaderFunctionArgs) {
  const pages = [
    "/",
    ALL_PRODUCTS,
    "/review",
    ...Object.keys(POLICY_TITLES).map((policy) => `/${policy}`),
    ...listCategories().map(({ slug }) => categoryPath(slug)),
    ...valuesOf("collection").map(({ key }) => `/collections/${key}`),
  ];
  const origin = originOf(request);
  const paths = [...pages, ...publishedSlugs(MOST_ADDRESSES - pages.length).map(productPath)];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `<url><loc>${escapeHtml(origin + path)}</loc></url>`),
    "</urlset>",
  ];
  return new Response(lines.join("\n"), {
    headers: { "Content-Type": "application/xml; charset=utf-8", "Cache-Control": SHARED },
  });
}
