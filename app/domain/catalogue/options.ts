import {
  MOST_OPTIONS,
  MOST_VARIANTS,
  SIZE,
  SKIN_COLOUR,
  splitOptions,
  SWATCHES,
  type ProductOption,
  type SplitOptions,
} from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";

/** "Fair" is stored as "fair", which is the name of its swatch. */
const asSwatch = (colour: string) =>
  Object.hasOwn(SWATCHES, fold(colour)) ? fold(colour) : colour;

/** Options as a form shows them, where "1,5 l" cannot be told from the two values "1" and "5 l". */
const asTyped = (options: ProductOption[]) =>
  options
    .map(({ name, values }) => `${name}:${values.join(",").replace(/\s*,\s*/g, ",")}`)
    .sort()
    .join("\n");

/** A product's options after a change to any of its sizes, skin colours and other options. */
export function optionsFrom(
  changes: Partial<SplitOptions>,
  before: ProductOption[],
): ProductOption[] {
  const kept = splitOptions(before);
  const options = [
    { name: SIZE, values: changes.size ?? kept.size },
    { name: SKIN_COLOUR, values: changes.skinColour ?? kept.skinColour },
    ...(changes.others ?? kept.others),
  ].filter(({ values }) => values.length > 0);
  if (asTyped(options) === asTyped(before)) return before;

  checkOptions(options);
  return options.map(({ name, values }) => ({
    name,
    values: name === SKIN_COLOUR ? values.map(asSwatch) : values,
  }));
}

function checkOptions(options: ProductOption[]): void {
  if (options.length > MOST_OPTIONS) {
    throw new Refusal(`A product can have ${MOST_OPTIONS} options, counting size and skin color`);
  }
  if (new Set(options.map(({ name }) => fold(name))).size < options.length) {
    throw new Refusal("Each option needs a name of its own");
  }
  const variants = options.reduce((total, { values }) => total * values.length, 1);
  if (variants > MOST_VARIANTS) {
    throw new Refusal(`These options make ${variants} variants, and ${MOST_VARIANTS} is the most`);
  }
}
