import type { LineInput } from "~/domain/cart/carts";
import {
  searchVariants,
  siblingsOf,
  variantSummary,
  variantsWithCode,
} from "~/domain/catalogue/variant-search";
import { ShortOfStock } from "~/domain/orders/lines";
import { MOST_HELD } from "~/domain/stock/holds";
import { unitsField, type ItemChoice, type VariantSummary } from "~/lib/orders/entry";
import { Refusal } from "~/lib/refusal";

// Choosing variants for an order. What has been chosen so far lives in the page's address, since
// searching, adding and removing send the whole form there.

const FOUND_PRODUCTS = 6;
/** Up to this many variants of a product get a button each, which spares two taps on a list. */
const MOST_BUTTONS = 8;

/** The quantities in the address, after the Add, Remove or Swap button that was pressed. */
function unitsFrom(params: URLSearchParams, scanned?: number): Map<number, number> {
  const units = new Map<number, number>();
  for (const [name, typed] of params) {
    const variantId = /^units\.v(\d{1,12})$/.exec(name)?.[1];
    if (variantId) units.set(Number(variantId), Math.max(0, Math.floor(Number(typed)) || 0));
  }

  // An Add button names a variant, or the field that holds the one chosen beside it.
  const add = params.get("add") ?? "";
  const added = scanned ?? Number(params.get(add) ?? add);
  if (added) {
    const swapped = Number(params.get("swapping"));
    const more = units.get(swapped) || 1;
    units.delete(swapped);
    units.set(added, (units.get(added) ?? 0) + more);
  }
  units.delete(Number(params.get("remove")));
  return units;
}

function chosenLine([variantId, quantity]: [number, number]) {
  try {
    return quantity > 0 ? [{ ...variantSummary(variantId), quantity }] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function byName(variants: VariantSummary[]): VariantSummary[][] {
  const names = new Set(variants.map(({ name }) => name));
  return [...names].map((name) => variants.filter((variant) => variant.name === name));
}

/** `suggest` gives the variants to offer before anything has been searched for. */
export function pickerFrom(
  params: URLSearchParams,
  suggest: (chosen: ItemChoice["chosen"]) => VariantSummary[][],
): ItemChoice {
  const typed = (params.get("search") ?? "").trim();
  const coded = typed ? variantsWithCode(typed) : [];
  // A scanner types a code and Enter. One that several variants share needs a choice.
  const scanned = params.has("find") && coded.length === 1 ? coded[0]?.variantId : undefined;
  const chosen = [...unitsFrom(params, scanned)].slice(0, MOST_HELD).flatMap(chosenLine);
  const isDone = params.has("add") || params.has("remove") || scanned !== undefined;
  const search = isDone || params.has("swap") ? "" : typed;
  const asked = isDone ? null : Number(params.get("swap") ?? params.get("swapping"));
  const swapping = chosen.find(({ variantId }) => variantId === asked) ?? null;

  const suggested = () => (swapping ? [siblingsOf(swapping.variantId)] : suggest(chosen));
  const matching = () =>
    coded.length > 0 ? byName(coded) : searchVariants(search, FOUND_PRODUCTS);
  const products = search ? matching() : suggested();
  const found = products.flatMap((variants) =>
    swapping && variants.length <= MOST_BUTTONS ? variants.map((one) => [one]) : [variants],
  );
  return { chosen, search, swapping, found: found.filter((variants) => variants.length > 0) };
}

/** The form's values, with the picker's own fields as they now stand. */
export function pickerValues(params: URLSearchParams, { chosen, search }: ItemChoice) {
  const typed = [...params].filter(([name]) => /^[a-zA-Z]+$/.test(name));
  const units = chosen.map((line) => [`v${line.variantId}`, String(line.quantity)] as const);
  return { ...Object.fromEntries(typed), search, units: Object.fromEntries(units) };
}

/** The lines of a form that has been sent. */
export function linesFrom(units: Record<string, number | undefined> = {}): LineInput[] {
  const byVariant = new Map(Object.entries(units).map(([key, n = 0]) => [Number(key.slice(1)), n]));
  return [...byVariant]
    .map(([variantId, quantity]) => ({ variantId, quantity }))
    .filter(({ quantity }) => quantity > 0);
}

/** Puts a shortage beside the quantity that caused it. */
export function withShortageAtField<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ShortOfStock)) throw error;
    throw new Refusal(error.message, { field: unitsField(error.variantId) });
  }
}
