import type { LoaderFunctionArgs } from "@remix-run/node";
import { originOf } from "~/web/origin";

const PRIVATE = [
  "/admin",
  "/api/",
  "/cart",
  "/checkout",
  "/discount/",
  "/my-orders",
  "/order",
  "/profile",
  "/wishlist",
];
/** Every mix of these is another address for the same products. */
const ENDLESS = ["search", "sortBy", "minPrice", "maxPrice", "redirect"];

export function loader({ request }: LoaderFunctionArgs) {
  const lines = [
    "User-agent: *",
    ...PRIVATE.map((path) => `Disallow: ${path}`),
    ...ENDLESS.map((name) => `Disallow: /*?*${name}=`),
    `Sitemap: ${originOf(request)}/sitemap.xml`,
  ];
  return new Response(`${lines.join("\n")}\n`, {
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
}
