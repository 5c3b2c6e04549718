import { isLikelyRename, looseKey } from "~/lib/catalogue/likeness";
import {
  SWATCHES,
  type SplitOptions,
  type ProductOption,
  splitOptions,
  SIZE,
  SKIN_COLOUR,
  MOST_OPTIONS,
  MOST_VARIANTS,
  type ValueDoubt,
  type Rename,
} from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";

/** "Fair" is stored as "fair", which is the name of its swatch. */
const asSwatch = (colour: string) =>
  Object.hasOwn(SWATCHES, fold(colour)) ? fold(colour) : colour;

/** A list that was typed without quotes has had "1,5 l" cut into "1" and "5 l". */
function rejoin(typed: string[], known: string[]): string[] {
  const partsOf = (value: string) => value.split(",").map((part) => part.trim());
  const cut = known.filter(
    (value) => !typed.includes(value) && partsOf(value).every((part) => typed.includes(part)),
  );
  const isPiece = (value: string) =>
    !known.includes(value) && cut.some((whole) => partsOf(whole).includes(value));
  return typed.flatMap((value) => [
    ...cut.filter((whole) => partsOf(whole).at(-1) === value),
    ...(isPiece(value) ? [] : [value]),
  ]);
}

/** A product's options after a change to any of its sizes, skin colours and other options. */
export function optionsFrom(
  changes: Partial<SplitOptions>,
  before: ProductOption[],
): ProductOption[] {
  const kept = splitOptions(before);
  const place = (name: string) => {
    const index = before.findIndex((option) => option.name === name);
    return index < 0 ? before.length : index;
  };
  const options = [
    { name: SIZE, values: changes.size ?? kept.size },
    { name: SKIN_COLOUR, values: changes.skinColour?.map(asSwatch) ?? kept.skinColour },
    ...(changes.others ?? kept.others),
  ]
    .filter(({ values }) => values.length > 0)
    .map(({ name, values }) => ({
      name,
      values: rejoin(values, before[place(name)]?.values ?? []),
    }));

  // The form has its own order of options, which is no reason to change a file's.
  const isSameSet =
    options.length === before.length && options.every(({ name }) => place(name) < before.length);
  if (isSameSet) options.sort((a, b) => place(a.name) - place(b.name));
  checkOptions(options, before);
  return options;
}

function checkOptions(options: ProductOption[], before: ProductOption[]): void {
  if (options.length > MOST_OPTIONS) {
    throw new Refusal(`A product can have ${MOST_OPTIONS} options, counting size and skin color`);
  }
  if (new Set(options.map(({ name }) => fold(name))).size < options.length) {
    throw new Refusal("Each option needs a name of its own");
  }
  const combinations = (some: ProductOption[]) =>
    some.reduce((total, { values }) => total * values.length, 1);
  // An import can have left most combinations out.
  if (combinations(options) > Math.max(MOST_VARIANTS, combinations(before))) {
    throw new Refusal(
      `These options make ${combinations(options)} variants, and ${MOST_VARIANTS} is the most`,
    );
  }
}

/** One of the new options, and the old one that it continues. */
export interface Lineage {
  name: string;
  oldName: string;
  /** The old value of each new one that had one. */
  oldValues: Map<string, string>;
  /** Old values that are gone, or are only guessed or said to be renamed. */
  doubts: ValueDoubt[];
}

/** Pairs items by each test in turn, so that a weak match never takes a stronger one's partner. */
function pairUp<Item>(fresh: Item[], old: Item[], tests: ((one: Item, other: Item) => boolean)[]) {
  const pairs = new Map<Item, Item>();
  for (const test of tests) {
    for (const one of fresh.filter((item) => !pairs.has(item))) {
      const taken = new Set(pairs.values());
      const other = old.find((item) => !taken.has(item) && test(one, item));
      if (other !== undefined) pairs.set(one, other);
    }
  }
  return pairs;
}

const isSame = (a: string, b: string) => a === b;
const isRespelled = (a: string, b: string) => looseKey(fold(a)) === looseKey(fold(b));

function lineageOf(option: ProductOption, old: ProductOption, renames: Rename[]): Lineage {
  const said = (from: string) =>
    renames.find((one) => one.option === option.name && one.from === from);
  const certain = pairUp(option.values, old.values, [isSame, isRespelled]);
  const added = option.values.filter((value) => !certain.has(value));
  const gone = old.values.filter((value) => ![...certain.values()].includes(value));
  const renamed = pairUp(added, gone, [
    (to, from) => said(from)?.to === to,
    (to, from) => !said(from) && isLikelyRename(to, from),
  ]);

  const doubts = (added.length > 0 ? gone : []).map((from) => ({
    option: option.name,
    from,
    to: added.find((value) => renamed.get(value) === from),
    choices: added,
  }));
  return {
    name: option.name,
    oldName: old.name,
    oldValues: new Map([...certain, ...renamed]),
    doubts,
  };
}

/** Works out which options and values are old ones under another name. */
export function traceOptions(
  options: ProductOption[],
  before: ProductOption[],
  renames: Rename[],
): Lineage[] {
  const pairs = pairUp(options, before, [
    (one, old) => isRespelled(one.name, old.name),
    (one, old) => one.values.some((value) => old.values.some((other) => isRespelled(value, other))),
  ]);
  return [...pairs].map(([option, old]) => lineageOf(option, old, renames));
}
