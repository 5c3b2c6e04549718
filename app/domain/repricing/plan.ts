import { and, eq, inArray, isNull, ne } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { nameWithChoice, type Prices } from "~/lib/catalogue/products";
import {
  reprice,
  type PriceMove,
  type ProductRepricing,
  type RepricingLine,
  type RepricingRule,
} from "~/lib/catalogue/repricing";
import { describeSaleDates, type SaleDates } from "~/lib/catalogue/sale-prices";
import { formatNaira, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { findCategory } from "../catalogue/categories";
import { catchUpWithSales } from "../catalogue/sale-prices";
import { variantsOf } from "../catalogue/variants";

type Product = { id: number; name: string } & Prices & SaleDates;

export function listBrands(): string[] {
  return db
    .selectDistinct({ brand: products.brand })
    .from(products)
    .where(and(isNull(products.archivedAt), ne(products.brand, "")))
    .orderBy(products.brand)
    .all()
    .map(({ brand }) => brand);
}

const categoryOf = (slug: string) => existing(findCategory(slug), "Category");

export function productsUnder({ category, brand, product }: RepricingRule): Product[] {
  catchUpWithSales();
  const { id, name, price, salePrice, saleStartsAt, saleEndsAt } = products;
  const chosen = and(
    isNull(products.archivedAt),
    category ? eq(products.categoryId, categoryOf(category).id) : undefined,
    brand ? eq(products.brand, brand) : undefined,
    product?.length ? inArray(id, product) : undefined,
  );
  return db
    .select({ id, name, price, salePrice, saleStartsAt, saleEndsAt })
    .from(products)
    .where(chosen)
    .orderBy(name, id)
    .all();
}

/** The prices that a product is sold at. A shared one answers for its dearest variant's cost. */
function pricesInUse(product: Product) {
  const variants = variantsOf(product.id);
  const own = variants.flatMap(({ id, choice, price, salePrice, cost }) => {
    const name = nameWithChoice(product.name, choice);
    return price === null ? [] : { variantId: id, name, before: { price, salePrice }, cost };
  });
  const costs = variants.filter(({ price }) => price === null).map(({ cost }) => cost ?? 0);
  const before = { price: product.price, salePrice: product.salePrice };
  const shared = { variantId: null, name: product.name, before, cost: Math.max(0, ...costs) };
  return { shared, inUse: costs.length > 0 ? [shared, ...own] : own };
}

function caution(before: Prices, after: Prices, cost: Kobo | null): string {
  if (cost && (after.salePrice ?? after.price) < cost)
    return `Below its cost of ${formatNaira(cost)}`;
  return before.salePrice !== null && after.salePrice === null ? "Its sale ends" : "";
}

const datesOf = ({ saleStartsAt, saleEndsAt }: SaleDates) => ({ saleStartsAt, saleEndsAt });

export function planProduct(product: Product, rule: RepricingRule) {
  const { shared, inUse } = pricesInUse(product);
  const moves: PriceMove[] = [];

  const lines = inUse.map(({ variantId, name, before, cost }): RepricingLine => {
    const line = { id: `${product.id}-${variantId}`, productId: product.id, name, before };
    const after = reprice(before, cost, rule);
    if (typeof after === "string") return { ...line, after: null, note: after };
    moves.push({ variantId, before, after });
    return { ...line, after, note: caution(before, after, cost) };
  });

  // No variant uses this price now, but a new one would start from it.
  const spare = !inUse.includes(shared) && moves.length > 0 && reprice(shared.before, null, rule);
  if (typeof spare === "object")
    moves.push({ variantId: null, before: shared.before, after: spare });

  const dates = { before: datesOf(product), after: datesOf(rule) };
  const change = { productId: product.id, moves, ...(rule.target === "sale" && { dates }) };
  return { lines, change };
}

/** "Hair: prices up 10%" */
function summarise(rule: RepricingRule): string {
  const { category, brand, product, method, figure } = rule;
  const scope = [
    product?.length && plural(product.length, "chosen product"),
    category && categoryOf(category).name,
    brand,
  ].filter(Boolean);
  const size = method.endsWith("Amount") ? formatNaira(figure) : `${figure}%`;
  const move = method.startsWith("raise") ? `up ${size}` : `down ${size}`;
  const words = [
    `${scope.join(", ") || "All products"}:`,
    rule.target === "sale" ? "on sale," : "prices",
    method === "margin" ? `at a margin of ${size}` : move,
    describeSaleDates(rule),
  ];
  return words.join(" ").trim();
}

/** Puts its products' plans together. */
export function planOf(rule: RepricingRule, planned: ReturnType<typeof planProduct>[]) {
  const changes: ProductRepricing[] = planned
    .map(({ change }) => change)
    .filter(({ moves }) => moves.length > 0);
  return {
    summary: summarise(rule),
    lines: planned.flatMap(({ lines }) => lines),
    changes,
  };
}
