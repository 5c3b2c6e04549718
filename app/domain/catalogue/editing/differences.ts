import { isDeepStrictEqual } from "node:util";
import { nameWithChoice, describeChoice } from "~/lib/catalogue/products";
import { haveSameDates, saleName, type Sale } from "~/lib/catalogue/sale-prices";
import { type Kobo, formatNaira } from "~/lib/money";
import { capitalise } from "~/lib/text";
import { type EditableProduct, type EditableVariant, pricesOf } from "./editable";

// What an edit changes, old to new, for the audit log and for an import's preview.

const naira = (amount: Kobo | null) => (amount === null ? "none" : formatNaira(amount));
const arrow = (label: string, old: string, fresh: string) =>
  old === fresh ? [] : [`${label}${old} → ${fresh}`];

function priceChanges(
  before: EditableProduct,
  after: EditableProduct,
  variant: EditableVariant,
): string[] {
  const old = before.variants.find(({ id }) => id === variant.id);
  const price = naira(variant.price ?? after.price);
  if (!old) return [`added at ${price}`];

  const isNew = (sale: Sale) => !before.sales.some((one) => haveSameDates(one, sale));
  const salePrice = (product: EditableProduct, one: EditableVariant, dates: Sale) =>
    naira(
      pricesOf(
        product,
        one,
        product.sales.find((sale) => haveSameDates(sale, dates)),
      ).salePrice,
    );
  return [
    ...arrow("price ", naira(old.price ?? before.price), price),
    ...[...before.sales, ...after.sales.filter(isNew)].flatMap((sale) =>
      arrow(`${saleName(sale)}: `, salePrice(before, old, sale), salePrice(after, variant, sale)),
    ),
    ...arrow("cost ", naira(old.cost), naira(variant.cost)),
  ];
}

/** A line for each variant that changes, or one for all of them when they change alike. */
function byVariant(after: EditableProduct, changesOf: (variant: EditableVariant) => string[]) {
  const lines = after.variants.map((variant) => ({
    choice: variant.choice,
    change: changesOf(variant).join(", "),
  }));
  const isAlike = new Set(lines.map(({ change }) => change)).size === 1;
  return (isAlike ? lines.slice(0, 1).map((line) => ({ ...line, choice: {} })) : lines).filter(
    ({ change }) => change,
  );
}

/** "Shea Butter (250 ml): price ₦4,000 → ₦4,500" */
export function describePriceChanges(before: EditableProduct, after: EditableProduct): string[] {
  return byVariant(after, (variant) => priceChanges(before, after, variant)).map(
    ({ choice, change }) => `${nameWithChoice(after.name, choice)}: ${change}`,
  );
}

const TEXTS = {
  name: "Name",
  sku: "SKU",
  brand: "Brand",
  gender: "Gender",
  nafdacNumber: "NAFDAC number",
  description: "Description",
  ingredients: "Ingredients",
  directions: "Directions",
  metaTitle: "Meta title",
  metaDescription: "Meta description",
  metaKeywords: "Meta keywords",
} as const;

const LONGEST_QUOTE = 60;

/** Long texts are quoted from a little before where they first differ. */
function quotes(old: string, fresh: string): [string, string] {
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same += 1;
  const from = Math.max(old.length, fresh.length) > LONGEST_QUOTE ? Math.max(0, same - 20) : 0;
  const quote = (text: string) => {
    const end = text.length > from + LONGEST_QUOTE ? "…" : "";
    return text
      ? `“${from > 0 ? "…" : ""}${text.slice(from, from + LONGEST_QUOTE)}${end}”`
      : "none";
  };
  return [quote(old), quote(fresh)];
}

const textChange = (label: string, old: string | null, fresh: string | null) =>
  (old ?? "") === (fresh ?? "") ? [] : arrow(`${label} `, ...quotes(old ?? "", fresh ?? ""));

function variantChanges(
  before: EditableProduct,
  after: EditableProduct,
  variant: EditableVariant,
): string[] {
  const old = before.variants.find(({ id }) => id === variant.id);
  if (!old) return priceChanges(before, after, variant);
  return [
    ...(isDeepStrictEqual(old.choice, variant.choice)
      ? []
      : [`was ${describeChoice(old.choice) || "the only one"}`]),
    ...priceChanges(before, after, variant),
    ...textChange("SKU", old.sku, variant.sku),
    ...textChange("barcode", old.barcode, variant.barcode),
  ];
}

export function describeChanges(before: EditableProduct, after: EditableProduct): string[] {
  const status = ({ draft }: EditableProduct) => (draft ? "Draft" : "Active");
  const names = Object.keys(TEXTS) as (keyof typeof TEXTS)[];
  const variants = byVariant(after, (variant) => variantChanges(before, after, variant));
  return [
    ...arrow("Status ", status(before), status(after)),
    ...variants.map(({ choice, change }) =>
      capitalise([describeChoice(choice), change].filter(Boolean).join(": ")),
    ),
    ...arrow(
      "Low-stock level ",
      String(before.lowStock ?? "usual"),
      String(after.lowStock ?? "usual"),
    ),
    ...textChange("Collections", before.collections.join(", "), after.collections.join(", ")),
    ...names.flatMap((name) => textChange(TEXTS[name], before[name], after[name])),
  ];
}

export function describeCountChanges(before: EditableProduct, after: EditableProduct): string[] {
  const label = (text: string) => (after.options.length > 0 ? `${text}: ` : "");
  const own = after.variants.flatMap(({ id, choice, newCount }) => {
    const old = before.variants.find((one) => one.id === id);
    if (typeof newCount !== "number" || (!old && before.options.length > 0)) return [];
    const was = old?.count ?? `a share of ${before.sharedCount}`;
    return arrow(label(describeChoice(choice)), String(was), String(newCount));
  });
  const { sharedCount, newSharedCount = sharedCount } = after;
  return [...arrow(label("Shared"), String(sharedCount), String(newSharedCount)), ...own];
}
