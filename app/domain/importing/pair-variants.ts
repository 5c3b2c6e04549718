import {
  describeChoice,
  SKIN_COLOUR,
  SWATCHES,
  type Choice,
  type ProductOption,
} from "~/lib/catalogue/products";
import {
  choiceKey,
  groupBy,
  looseKey,
  type IncomingProduct,
  type IncomingVariant,
} from "~/lib/importing/incoming";
import { Refusal } from "~/lib/refusal";
import type { ProductRow } from "../catalogue/products";
import type { VariantRow } from "../catalogue/variants";

export interface Stored {
  product: ProductRow;
  /** With those that are no longer offered, which a file can bring back. */
  variants: VariantRow[];
}

/** A variant that the product will have: the file's row, the stored one, or both. */
export interface Pair {
  choice: Choice;
  row?: IncomingVariant;
  stored?: VariantRow;
}

const isSwatch = (value = "") => Object.hasOwn(SWATCHES, value.toLowerCase());
const namesOf = (choice: Choice = {}) => Object.keys(choice);

/** The shop's name for one of the file's options. "Colour" may well be a skin colour. */
function shopName(name: string, rows: IncomingVariant[], stored: ProductOption[]): string {
  const names = stored.map((option) => option.name);
  const same = names.find((other) => looseKey(other) === looseKey(name));
  if (same || name !== "Colour") return same ?? name;

  const isFree = (other: string) => !namesOf(rows[0]?.choice).includes(other);
  const colour = names.find((other) => /colou?r$/i.test(other) && isFree(other));
  const isSkin = isFree(SKIN_COLOUR) && rows.every(({ choice }) => isSwatch(choice[name]));
  return colour ?? (isSkin ? SKIN_COLOUR : name);
}

/** The file's rows, with each option and value spelled as the shop, or the first row, spells it. */
function inShopWords(rows: IncomingVariant[], stored: ProductOption[]): IncomingVariant[] {
  const options = namesOf(rows[0]?.choice).map((from) => {
    const name = shopName(from, rows, stored);
    const known = stored.find((option) => option.name === name)?.values ?? [];
    const typed = rows.map(({ choice }) => choice[from] ?? "");
    const fresh = typed.map((one) =>
      name === SKIN_COLOUR && isSwatch(one) ? one.toLowerCase() : one,
    );
    return { from, name, spellings: groupBy([...known, ...fresh], looseKey) };
  });
  return rows.map((row) => {
    const entries = options.map(({ from, name, spellings }) => [
      name,
      spellings.get(looseKey(row.choice[from] ?? ""))?.[0],
    ]);
    return { ...row, choice: Object.fromEntries(entries) };
  });
}

/** A row without options speaks for the variant that its SKU names, or else for all of them. */
function pairWhole(
  row: IncomingVariant,
  live: VariantRow[],
  shared: number,
  variantId?: number,
): Pair[] {
  const isMeant = ({ id }: VariantRow) => variantId === undefined || id === variantId;
  const hasPrice = (row.price ?? row.salePrice ?? row.charged) !== undefined;
  const clashes = live.some(
    ({ price, stockItemId }) =>
      (hasPrice && price !== null) || (row.stock !== undefined && stockItemId !== shared),
  );
  if (variantId === undefined && live.length > 1 && clashes) {
    throw new Refusal(
      "Its variants have prices or counts of their own. Give each a row, with its options or SKU.",
    );
  }
  return live.map((stored) => ({
    choice: stored.choice,
    stored,
    row: isMeant(stored) ? row : undefined,
  }));
}

function pairRows(
  rows: IncomingVariant[],
  stored: VariantRow[],
  incoming: IncomingProduct,
): Pair[] {
  const byChoice = groupBy(stored, ({ choice }) => choiceKey(choice));
  const found = rows.map(({ choice }) => {
    const alike = byChoice.get(choiceKey(choice));
    return alike?.find(({ archived }) => !archived) ?? alike?.[0];
  });
  const unnamed = stored.filter((variant) => !variant.archived && !found.includes(variant));

  return rows.map((row, index) => {
    const same = found[index];
    if (same) return { choice: same.choice, row, stored: same };

    const [twin, ...others] = unnamed.filter(({ sku }) => sku !== null && sku === row.sku);
    const isUnique = others.length === 0 && rows.filter(({ sku }) => sku === row.sku).length === 1;
    if (!twin || !isUnique || namesOf(twin.choice).length === 0) return { choice: row.choice, row };

    const message = `SKU “${row.sku}” is ${describeChoice(twin.choice)} in the shop, and keeps that name`;
    incoming.warnings.push({ line: row.line, message });
    return { choice: twin.choice, row, stored: twin };
  });
}

/** Every variant that the product will have: those it has, in their order, then the new ones. */
export function pairVariants(
  incoming: IncomingProduct,
  stored?: Stored,
  variantId?: number,
): Pair[] {
  const options = stored?.product.options ?? [];
  const rows = inShopWords(incoming.variants, options);
  const live = stored?.variants.filter(({ archived }) => !archived) ?? [];
  const [first] = rows;
  if (stored && first && namesOf(first.choice).length === 0) {
    return pairWhole(first, live, stored.product.stockItemId, variantId);
  }

  const pairs = pairRows(rows, stored?.variants ?? [], incoming);
  // A product that gains its first options gives up the one variant that it had.
  if (options.length === 0) return pairs;

  const names = options.map(({ name }) => name);
  const fits = ({ choice }: Pair) => namesOf(choice).sort().join() === [...names].sort().join();
  if (!pairs.every(fits)) {
    throw new Refusal(
      `Its options are ${names.join(" and ")} in the shop, but ${namesOf(first?.choice).join(" and ")} ` +
        "in the file. Change one to match the other.",
    );
  }
  const inOrder = (choice: Choice) =>
    Object.fromEntries(names.map((name) => [name, choice[name] ?? ""]));
  return [
    ...live.map(
      (one) => pairs.find((pair) => pair.stored === one) ?? { choice: one.choice, stored: one },
    ),
    ...pairs
      .filter((pair) => pair.stored?.archived ?? true)
      .map((pair) => ({ ...pair, choice: inOrder(pair.choice) })),
  ];
}

/** The options that these variants make, with the values already stored kept in their order. */
export function optionsOf(pairs: Pair[], stored: ProductOption[] = []): ProductOption[] {
  return namesOf(pairs[0]?.choice).map((name) => {
    const known = stored.find((option) => option.name === name)?.values ?? [];
    const used = pairs.map(({ choice }) => choice[name] ?? "");
    return { name, values: [...new Set([...known, ...used])] };
  });
}
