import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { type Prices } from "~/lib/catalogue/products";
import {
  reprice,
  type ProductRepricing,
  type RepricingLine,
  type RepricingRule,
} from "~/lib/catalogue/repricing";
import {
  describeSaleDates,
  haveSameDates,
  mainSale,
  overlap,
  priceKey,
  saleName,
  type Sale,
} from "~/lib/catalogue/sale-prices";
import { formatNaira, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { findCategory } from "../catalogue/categories";
import {
  type EditableProduct,
  readProduct,
  copyOf,
  regularPrices,
} from "../catalogue/editing/editable";
import { saleDated, setSalePrice } from "../catalogue/editing/sale-edits";
import { hasBrand } from "../catalogue/inventory";

const categoryOf = (slug: string) => existing(findCategory(slug), "Category");

export function productsUnder({ category, brand, product }: RepricingRule): number[] {
  const { id, name } = products;
  const chosen = and(
    isNull(products.archivedAt),
    category ? eq(products.categoryId, categoryOf(category).id) : undefined,
    brand ? hasBrand(brand) : undefined,
    product?.length ? inArray(id, product) : undefined,
  );
  return db
    .select({ id })
    .from(products)
    .where(chosen)
    .orderBy(name, id)
    .all()
    .map((row) => row.id);
}

/** The costs of the variants that are sold at this price. None means that no variant uses it. */
function costsUnder({ variants }: EditableProduct, key: number): Kobo[] {
  return variants.filter((variant) => priceKey(variant) === key).map(({ cost }) => cost ?? 0);
}

function caution(before: Prices, after: Prices, cost: Kobo): string {
  if (cost && (after.salePrice ?? after.price) < cost)
    return `Below its cost of ${formatNaira(cost)}`;
  return before.salePrice !== null && after.salePrice === null ? "Its sale ends" : "";
}

function describeOverlap(sales: Sale[], rule: RepricingRule, key: number): string {
  const other = sales.find(
    (sale) => sale.prices[key] && !haveSameDates(sale, rule) && overlap(sale, rule),
  );
  if (!other || rule.target !== "sale") return "";
  return `Overlaps its ${saleName(other)} at ${formatNaira(other.prices[key] ?? 0)}. The lower price is charged`;
}

export function planProduct(productId: number, rule: RepricingRule) {
  const product = readProduct(productId);
  const draft = copyOf(product);
  const prices: ProductRepricing["prices"] = [];
  const target = rule.target === "sale" ? saleDated(draft, rule) : undefined;
  const shown = target ?? mainSale(draft.sales);

  const lines = regularPrices(product).flatMap(({ key, name, price }): RepricingLine[] => {
    const costs = costsUnder(product, key);
    const cost = Math.max(0, ...costs);
    const within = (sale?: Sale) => ({ price, salePrice: sale?.prices[key] ?? null });
    const line = { id: `${productId}-${key}`, productId, name, before: within(shown) };
    const after = reprice(line.before, cost, rule);
    // A price that no variant uses moves unseen, since a new variant would start from it.
    const seen = (outcome: Pick<RepricingLine, "after" | "note">) =>
      costs.length > 0 ? [{ ...line, ...outcome }] : [];
    if (typeof after === "string") return seen({ after: null, note: after });

    if (!target) prices.push({ key, before: price, after: after.price });
    for (const sale of target ? [target] : draft.sales) {
      const repriced = reprice(within(sale), cost, rule);
      if (typeof repriced === "object") setSalePrice(sale, key, repriced, "figure");
    }
    return seen({
      after,
      note: caution(line.before, after, cost) || describeOverlap(product.sales, rule, key),
    });
  });

  const notIn = (sales: Sale[]) => (sale: Sale) =>
    !sales.some((one) => isDeepStrictEqual(one, sale));
  const sales = {
    before: product.sales.filter(notIn(draft.sales)),
    after: draft.sales.filter(notIn(product.sales)),
  };
  return { lines, change: { productId, prices, sales } };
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
    .filter(({ lines }) => lines.some(({ after }) => after))
    .map(({ change }) => change);
  return {
    summary: summarise(rule),
    lines: planned.flatMap(({ lines }) => lines),
    changes,
  };
}
