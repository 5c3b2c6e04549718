import { choiceKey } from "~/lib/catalogue/likeness";
import {
  type Choice,
  type ProductOption,
  type Rename,
  type ValueDoubt,
  allChoices,
  MOST_VARIANTS,
  describeChoice,
} from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { capitalise } from "~/lib/text";
import { type EditableProduct, type EditableVariant, willShare, blankVariant } from "./editable";
import { traceOptions, type Lineage } from "./options";

/** A new variant starts with what its closest relatives agree on. */
function newVariant(product: EditableProduct, choice: Choice, relatives: EditableVariant[]) {
  const [model] = relatives;
  const agreed = (cell: "price" | "cost" | "lastsDays") =>
    model && relatives.every((one) => one[cell] === model[cell]) ? model[cell] : null;
  const count = relatives.some(willShare) ? null : 0;
  const cells = { price: agreed("price"), cost: agreed("cost"), lastsDays: agreed("lastsDays") };
  const variant = { ...blankVariant(choice), ...cells, count };

  for (const { prices } of variant.price === null ? [] : product.sales) {
    const onSale = model && prices[model.id];
    if (onSale) prices[variant.id] = onSale;
  }
  return variant;
}

/** The variant for one combination of the new options, unless that was left out before. */
function variantFor(
  product: EditableProduct,
  choice: Choice,
  lineages: Lineage[],
  isHeir: boolean,
) {
  const origins = lineages.flatMap(({ name, oldName, oldValues }) => {
    const value = oldValues.get(choice[name] ?? "");
    return value === undefined ? [] : { oldName, value };
  });
  const relatives = product.variants.filter((variant) =>
    origins.every(({ oldName, value }) => variant.choice[oldName] === value),
  );
  const hasNewValue = origins.length < lineages.length;
  const [first, ...others] = relatives;
  if (!hasNewValue && !first) return undefined;

  if (!hasNewValue && first && isHeir) {
    return { ...first, choice, ...(others.length > 0 && { absorbs: others.map(({ id }) => id) }) };
  }
  const former = product.dropped.findLast((one) => choiceKey(one.choice) === choiceKey(choice));
  if (former) return { ...former, choice };
  return newVariant(product, choice, relatives.length > 0 ? relatives : product.variants);
}

/**
 * Gives a product new options. A variant survives the renaming of an option or a value. When an
 * option is added it takes that option's first value, and when one is removed it takes in the
 * stock of the variants that it can no longer be told from.
 */
export function reshape(
  product: EditableProduct,
  options: ProductOption[],
  renames: Rename[] = [],
): ValueDoubt[] {
  const lineages = traceOptions(options, product.options, renames);
  const added = options.filter(({ name }) => !lineages.some((one) => one.name === name));
  const isHeir = (choice: Choice) => added.every(({ name, values }) => choice[name] === values[0]);

  const choices = allChoices(options);
  const offered = choices.flatMap(
    (choice) => variantFor(product, choice, lineages, isHeir(choice)) ?? [],
  );
  // Only combinations that had been left out remain, so those are what is wanted.
  const variants =
    offered.length > 0
      ? offered
      : choices.map((choice) => newVariant(product, choice, product.variants));
  if (variants.length > MOST_VARIANTS) {
    throw new Refusal(
      `These options make ${variants.length} variants, and ${MOST_VARIANTS} is the most`,
    );
  }

  const isOffered = ({ id }: EditableVariant) => variants.some((one) => one.id === id);
  const dropped = [...product.dropped, ...product.variants].filter((one) => !isOffered(one));
  Object.assign(product, { options, variants, dropped });
  return lineages.flatMap(({ doubts }) => doubts);
}

const nameOf = ({ choice }: EditableVariant) => describeChoice(choice) || "the plain product";
const units = (count: number) => `${count} in stock`;

function fateOf(variant: EditableVariant, before: EditableProduct): string | undefined {
  const stock =
    variant.count === null ? `the shared ${units(before.sharedCount)}` : units(variant.count);
  const old = before.variants.find(({ id }) => id === variant.id);
  if (!old) {
    const price = formatNaira(variant.price ?? before.price);
    const verb = variant.id > 0 ? "is offered again" : "is new";
    return `${nameOf(variant)} ${verb}, at ${price}, with ${stock}.`;
  }
  if (nameOf(old) === nameOf(variant)) return undefined;
  return `${nameOf(old)} becomes ${nameOf(variant)}, and keeps its price, its SKU and ${stock}.`;
}

function fateOfDropped(variant: EditableVariant, after: EditableProduct): string {
  const heir = after.variants.find(({ absorbs }) => absorbs?.includes(variant.id));
  const count = variant.count ?? (after.variants.some(willShare) ? 0 : after.sharedCount);
  if (heir && variant.count !== null) {
    const price = formatNaira(heir.price ?? after.price);
    return `${nameOf(variant)} is dropped, and its ${units(count)} ${count === 1 ? "moves" : "move"} to ${nameOf(heir)}, at ${price}.`;
  }
  const fate =
    count > 0 ? ` Its ${units(count)} will wait under Stock, for you to place or write off.` : "";
  return `${nameOf(variant)} is dropped.${fate}`;
}

/** What a change of options does to each variant and its stock. Nothing, if it only respells. */
export function describeReshaping(
  before: EditableProduct,
  after: EditableProduct,
  doubts: ValueDoubt[],
): string[] {
  const dropped = before.variants.filter(({ id }) => !after.variants.some((one) => one.id === id));
  const isSameSet = dropped.length === 0 && after.variants.length === before.variants.length;
  if (isSameSet && doubts.length === 0) return [];
  return [
    ...after.variants.flatMap((variant) => fateOf(variant, before) ?? []),
    ...dropped.map((variant) => fateOfDropped(variant, after)),
  ].map(capitalise);
}
