import { choiceKey, looseKey } from "~/lib/catalogue/likeness";
import {
  describeChoice,
  SKIN_COLOUR,
  SWATCHES,
  type Choice,
  type ProductOption,
} from "~/lib/catalogue/products";
import type { IncomingProduct, IncomingVariant } from "~/lib/importing/incoming";
import { groupBy } from "~/lib/lists";
import { Refusal } from "~/lib/refusal";
import {
  type EditableVariant,
  type EditableProduct,
  blankVariant,
} from "../catalogue/editing/editable";

/** A variant that the product will have, and the file's row for it if there is one. */
export interface Pair {
  variant: EditableVariant;
  row?: IncomingVariant;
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
function pairWhole(row: IncomingVariant, variants: EditableVariant[], variantId?: number): Pair[] {
  const hasPrice = (row.price ?? row.salePrice ?? row.charged) !== undefined;
  const clashes = variants.some(
    ({ price, count }) =>
      (hasPrice && price !== null) || (row.stock !== undefined && count !== null),
  );
  if (variantId === undefined && variants.length > 1 && clashes) {
    throw new Refusal(
      "Its variants have prices or counts of their own. Give each a row, with its options or SKU.",
    );
  }
  const isMeant = ({ id }: EditableVariant) => variantId === undefined || id === variantId;
  return variants.map((variant) => ({ variant, row: isMeant(variant) ? row : undefined }));
}

/** The variant that a row means under another name: by its SKU or its former name. */
function renamedAs(row: IncomingVariant, rows: IncomingVariant[], unnamed: EditableVariant[]) {
  const hasUniqueSku =
    row.sku !== undefined && rows.filter(({ sku }) => sku === row.sku).length === 1;
  const tests = [
    ({ sku }: EditableVariant) => hasUniqueSku && sku === row.sku,
    ({ formerChoice }: EditableVariant) =>
      formerChoice && choiceKey(formerChoice) === choiceKey(row.choice),
  ];
  return tests.map((test) => unnamed.filter(test)).find((found) => found.length === 1)?.[0];
}

function pairRows(
  rows: IncomingVariant[],
  product: EditableProduct,
  { warnings }: IncomingProduct,
): Pair[] {
  const byChoice = new Map(product.variants.map((one) => [choiceKey(one.choice), one]));
  const exact = rows.map(({ choice }) => byChoice.get(choiceKey(choice)));
  const unnamed = new Set(product.variants.filter((variant) => !exact.includes(variant)));
  const dropped = new Set(product.dropped.map(({ choice }) => choiceKey(choice)));
  const warn = ({ line }: IncomingVariant, message: string) => warnings.push({ line, message });

  const pairs = rows.flatMap((row, index) => {
    const variant = exact[index] ?? renamedAs(row, rows, [...unnamed]);
    const name = describeChoice(row.choice);
    if (variant && unnamed.delete(variant)) {
      warn(row, `${name} is ${describeChoice(variant.choice)} in the shop, and keeps that name`);
    }
    if (variant || !dropped.has(choiceKey(row.choice)))
      return { row, variant: variant ?? blankVariant(row.choice) };
    warn(
      row,
      `${name} was dropped in the shop, and stays so. Add it on the product's form to sell it again.`,
    );
    return [];
  });

  const [missing] = unnamed;
  const added = pairs.find(({ variant }) => variant.id < 0);
  if (missing && added) {
    const [fresh, old] = [added.row.choice, missing.choice].map(describeChoice);
    warn(
      added.row,
      `${fresh} is new, and ${old} is not in the file. If they are the same, rename it in the shop first, or both will be on sale.`,
    );
  }
  return pairs;
}

/** Every variant that the product will have: those it has, in their order, then the new ones. */
export function pairVariants(
  incoming: IncomingProduct,
  product: EditableProduct,
  variantId?: number,
): Pair[] {
  const { options, variants } = product;
  const rows = inShopWords(incoming.variants, options);
  const [first] = rows;
  if (!first) return variants.map((variant) => ({ variant }));
  if (namesOf(first.choice).length === 0) return pairWhole(first, variants, variantId);

  // A product that gains its first options keeps its one variant, as the first of them.
  const [only] = variants;
  if (only && options.length === 0) {
    const { price, cost, count } = only;
    const like = (choice: Choice) => ({ ...blankVariant(choice), price, cost, count: count && 0 });
    return rows.map((row) => ({
      row,
      variant: row === first ? { ...only, choice: row.choice } : like(row.choice),
    }));
  }

  const pairs = pairRows(rows, product, incoming);
  const names = options.map(({ name }) => name);
  const fits = ({ variant }: Pair) =>
    namesOf(variant.choice).sort().join() === [...names].sort().join();
  if (!pairs.every(fits)) {
    throw new Refusal(
      `Its options are ${names.join(" and ")} in the shop, but ${namesOf(first.choice).join(" and ")} ` +
        "in the file. Change one to match the other.",
    );
  }
  const added = pairs.filter(({ variant }) => variant.id < 0);
  for (const { variant } of added) {
    variant.choice = Object.fromEntries(names.map((name) => [name, variant.choice[name] ?? ""]));
  }
  return [
    ...variants.map((variant) => pairs.find((pair) => pair.variant === variant) ?? { variant }),
    ...added,
  ];
}

/** The options that these variants make, with the values already stored kept in their order. */
export function optionsOf(variants: EditableVariant[], stored: ProductOption[]): ProductOption[] {
  return namesOf(variants[0]?.choice).map((name) => {
    const known = stored.find((option) => option.name === name)?.values ?? [];
    const used = variants.map(({ choice }) => choice[name] ?? "");
    return { name, values: [...new Set([...known, ...used])] };
  });
}
