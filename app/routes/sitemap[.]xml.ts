import type { LoaderFunctionArgs } from "@remix-run/node";
import escapeHtml from "escape-html";
import { publishedSlugs } from "~/domain/catalogue/listing/cards";
import { destinations } from "~/domain/storefront/destinations";
import { productPath } from "~/lib/catalogue/products";
import { SHARED } from "~/web/caching";
import { originOf } from "~/web/origin";
import { shared } from "~/web/sharing";

/** The sitemap protocol's limit for one file. */
const MOST_ADDRESSES = 50_000;

function sitemap(origin: string): string {
  const places = destinations();
  const pages = ["/", ...places.pages.map(({ path }) => path), ...places.listings.keys()];
  const products = publishedSlugs(MOST_ADDRESSES).map(productPath);
  const paths = [...pages, ...products].slice(0, MOST_ADDRESSES);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `<url><loc>${escapeHtml(origin + path)}</loc></url>`),
    "</urlset>",
  ];
  return lines.join("\n");
}

export function loader({ request, context }: LoaderFunctionArgs) {
  const xml = shared(context, () => sitemap(originOf(request)));
  return new Response(xml, {
    headers: { "Content-Type": "application/xml; charset=utf-8", "Cache-Control": SHARED },
  });
}
