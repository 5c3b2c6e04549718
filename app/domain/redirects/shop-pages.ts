import { categoryPath, facetSlug } from "~/lib/catalogue/filters";
import { POLICY_TITLES } from "~/lib/storefront";
import { findCategory } from "../catalogue/categories";
import { findProduct } from "../catalogue/detail";
import { findValue } from "../catalogue/listing/filter-in-memory";
import { findPage } from "../pages";
import { partsOf } from "./paths";

/** Pages that every shop has. */
const FIXED = [
  "",
  "collections/all",
  "collections/products",
  "cart",
  "wishlist",
  "checkout",
  "review",
  "login",
  "logout",
  "register",
  "forgot-password",
  "reset-password",
  "profile",
  "my-orders",
  "newsletter",
  "unsubscribe",
  "order-confirmation",
  "track",
  "setup",
  "lite",
  "upload",
  "health",
  "healthz",
  "robots.txt",
  "sitemap.xml",
  "feed.xml",
  "cart/fill",
  ...Object.keys(POLICY_TITLES),
];

/** Every address that begins with one of these is the shop's own. */
const RESERVED = ["admin", "api", "assets", "media", "webhooks", "o", "discount", "feed"];

export function isFixedPage(pathname: string): boolean {
  const parts = partsOf(pathname);
  return FIXED.includes(parts.join("/")) || RESERVED.includes(parts[0] ?? "");
}

/** The listing of the collection or, failing that, the category that has this name. */
export function listingNamed(name: string): string | undefined {
  const collection = findValue("collection", facetSlug("collection", name));
  if (collection) return `/collections/${collection.key}`;
  const category = findCategory(name);
  return category && categoryPath(category.slug);
}

/** Whether the address shows a page at this moment. */
export function hasPage(pathname: string): boolean {
  if (isFixedPage(pathname)) return true;
  const [section, slug, ...rest] = partsOf(pathname);
  if (!slug || rest.length > 0) return false;
  if (section === "product") return findProduct(slug) !== undefined;
  if (section === "pages") return findPage(slug) !== undefined;
  return section === "collections" && listingNamed(slug) !== undefined;
}
