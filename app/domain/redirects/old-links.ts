import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { ALL_PRODUCTS, facetSlug, searchPath } from "~/lib/catalogue/filters";
import { productPath } from "~/lib/catalogue/products";
import { plainSlug } from "~/lib/text";
import { isPublished } from "../catalogue/listing/cards";
import { findValue } from "../catalogue/listing/filter-in-memory";
import { findsAny } from "../catalogue/listing/search";
import { slugFor } from "../catalogue/products";
import { findPage } from "../pages";
import { partsOf } from "./paths";
import { listingNamed } from "./shop-pages";

// Shopify's and WooCommerce's addresses. Each leads only to a page that is there, so none can loop.

export interface Destination {
  path: string;
  /** The shop's best try, which search engines should not take for the page's new address. */
  isGuess?: boolean;
}

const at = (path: string | undefined): Destination | undefined => (path ? { path } : undefined);

const under = (path: string, names: string) =>
  names.split(" ").map((name) => [name, path] as const);

/** By the last part of a page's address. */
const POLICIES = new Map([
  ...under("/returns", "refund-policy refund-returns refund-and-returns-policy return-policy"),
  ...under("/returns", "returns-policy returns"),
  ...under("/delivery", "shipping-policy shipping delivery-policy delivery"),
  ...under("/privacy", "privacy-policy privacy"),
]);

const SAME_PAGE = [
  ["about", "about-us", "our-story"],
  ["contact", "contact-us", "contact-information"],
  ["faq", "faqs"],
  ["terms", "terms-of-service", "terms-and-conditions", "terms-conditions"],
];

/** Collections that Shopify's shops have, and its export leaves out. */
const USUAL_COLLECTIONS = new Map([
  ...under(ALL_PRODUCTS, "all all-products shop-all frontpage new-arrivals uncategorized"),
  ...under(`${ALL_PRODUCTS}?sortBy=popular`, "best-sellers bestsellers best-selling"),
]);

const ACCOUNT_PAGES = new Map([
  ...under("/login", "login"),
  ...under("/register", "register"),
  ...under("/forgot-password", "lost-password"),
  ...under("/my-orders", "orders view-order"),
]);

/** Shopify's markets begin an address with "/en" or "/en-ng". */
const LOCALE = /^[a-z]{2}(-[a-z]{2})?$/;

function searchFor(slug: string): Destination | undefined {
  // "-2" is how both platforms tell two of one name apart.
  const words = slug
    .replace(/-\d$/, "")
    .replace(/[-_+]+/g, " ")
    .trim()
    .slice(0, 100);
  const isFound = /\p{L}/u.test(words) && findsAny(words);
  return isFound ? { path: searchPath(words), isGuess: true } : undefined;
}

/**
 * Import keeps a Shopify handle. WooCommerce exports no slug, and makes one from the name as we do,
 * except that it drops some marks where we put a hyphen.
 */
function product(handle: string): Destination | undefined {
  if (!plainSlug(handle)) return searchFor(handle);
  const slug = slugFor(handle);
  const where = (condition: SQL) =>
    db.get<{ slug: string; isShown: number } | undefined>(
      sql`SELECT slug, ${isPublished} AS isShown FROM products WHERE ${condition}`,
    );
  const known =
    where(sql`slug = ${handle}`) ??
    where(sql`slug = ${slug}`) ??
    where(
      sql`id = (SELECT id FROM products WHERE replace(slug, '-', '') = ${slug.replaceAll("-", "")})`,
    );
  if (!known) return searchFor(handle);
  return known.isShown ? at(productPath(known)) : undefined;
}

function brand(name: string): Destination | undefined {
  const value = findValue("brand", facetSlug("brand", name));
  return value && at(`${ALL_PRODUCTS}?${new URLSearchParams({ brand: value.key })}`);
}

function listing(name: string): Destination | undefined {
  return at(listingNamed(name) ?? USUAL_COLLECTIONS.get(name)) ?? brand(name);
}

/** Import keeps one category for each product, so a parent or a child may be unknown. */
function nestedCategory(names: string[]): Destination {
  const [own = "all", ...parents] = [...names].reverse();
  const parent = parents.map(listingNamed).find(Boolean);
  return listing(own) ?? searchFor(own) ?? { path: parent ?? ALL_PRODUCTS, isGuess: true };
}

function collection([name = "all", ...rest]: string[], query: URLSearchParams) {
  if (rest[0] === "products" && rest[1]) return product(rest[1]);
  const asked = name === "vendors" || name === "types" ? (query.get("q") ?? "all") : name;
  return (name === "vendors" && brand(asked)) || (listing(asked) ?? searchFor(asked));
}

/** WooCommerce can put products and categories under /shop. */
function underShop(names: string[]): Destination {
  const last = names.at(-1) ?? "all";
  const found = product(last);
  return listing(last) ?? (found && !found.isGuess ? found : nestedCategory(names));
}

/** The owner's own page of that name or, failing that, the shop's page on the same subject. */
function page(name: string): Destination | undefined {
  const slug = plainSlug(name);
  const alike = SAME_PAGE.find((names) => names.includes(slug)) ?? [];
  const own = [slug, ...alike].find(findPage);
  return at(own ? `/pages/${own}` : POLICIES.get(slug));
}

function bySection([section, ...rest]: string[], query: URLSearchParams): Destination | undefined {
  const last = rest.at(-1);
  switch (section) {
    case undefined:
      return at("/");
    case "products":
    case "product":
      return last ? product(last) : at(ALL_PRODUCTS);
    case "collections":
      return collection(rest, query);
    case "product-category":
    case "product-tag":
      return nestedCategory(rest);
    case "brand":
    case "product-brand":
      return brand(last ?? "") ?? nestedCategory(rest);
    case "shop":
      return last ? underShop(rest) : at(wordPressSearch(query) ?? ALL_PRODUCTS);
    case "search":
      return at(searchPath(query.get("q") ?? last ?? ""));
    case "account":
    case "my-account":
      return at(ACCOUNT_PAGES.get(rest[0] ?? "") ?? "/profile");
    case "basket":
      return at("/cart");
    case "pages":
    case "policies":
      return last ? page(last) : undefined;
    default:
      return last ? undefined : page(section);
  }
}

export function wordPressSearch(query: URLSearchParams): string | undefined {
  const words = query.get("s");
  return words === null ? undefined : searchPath(words);
}

/** Where an address of the owner's earlier shop leads now. */
export function followOldLink({ pathname, searchParams }: URL): Destination | undefined {
  const parts = partsOf(pathname.replace(/\/page\/\d+\/?$/, ""));
  const hasLocale = parts.length > 1 && LOCALE.test(parts[0] ?? "");
  return bySection(hasLocale ? parts.slice(1) : parts, searchParams);
}
