import { looseKey } from "~/lib/catalogue/likeness";
import { SIZE, SKIN_COLOUR, type ProductOption } from "~/lib/catalogue/products";
import type { ImportField } from "~/lib/importing/fields";
import { LONGEST_VALUE } from "~/lib/schemas/product-fields";
import type { Cells } from "../cells/cells";
import { readList } from "../cells/text";

export const OPTION_COLUMNS = [
  ["option1Name", "option1Value"],
  ["option2Name", "option2Value"],
  ["option3Name", "option3Value"],
] as const;

const OWN_COLUMNS: [string, ImportField][] = [
  [SIZE, "size"],
  [SKIN_COLOUR, "skinColour"],
  ["Colour", "colour"],
];

function shopName(name: string): string {
  const key = looseKey(name);
  if (/^sizes?$/.test(key)) return SIZE;
  if (/^skin(colou?r|tone)s?$/.test(key)) return SKIN_COLOUR;
  return /^colou?rs?$/.test(key) ? "Colour" : name;
}

export function listOf(cells: Cells, field: ImportField): string[] {
  const text = cells.text(field) ?? "";
  if (cells.layout.format !== "Wix") return readList(text);
  // It writes a colour as "#000000:Black".
  return text
    .split(";")
    .map((value) => value.trim().replace(/^#[\da-f]{3,8}:/i, ""))
    .filter(Boolean);
}

const MEASURE = /^\d[\d.,]*\s*(ml|cl|l|litres?|mg|g|kg|oz|fl\.? ?oz)$/i;

/** Some formats name a variant and not what the name is of. "100 ml" and "200 ml" are sizes. */
export const optionNameFor = (values: string[]) =>
  values.every((value) => MEASURE.test(value)) ? SIZE : "Variant";

/** A row's options or, when it has none, the name in this field as its one option. */
export function optionsOrName(
  cells: Cells,
  options: ProductOption[],
  field: ImportField,
  name: string,
): ProductOption[] {
  const value = options.length === 0 && cells.text(field, LONGEST_VALUE);
  return value ? [{ name, values: [value] }] : options;
}

/**
 * The options that a row names, and its values for each, which may be none. Shopify names them
 * only on a product's first row.
 */
export function optionsOf(cells: Cells, firstRow = cells): ProductOption[] {
  const listsValues = ["WooCommerce", "Wix"].includes(cells.layout.format);
  function option(name: string, field: ImportField, isList: boolean): ProductOption {
    const values = isList ? listOf(cells, field) : [cells.text(field) ?? []].flat();
    if (values.some((value) => value.length > LONGEST_VALUE)) {
      cells.refuse(field, `is longer than ${LONGEST_VALUE} characters`);
    }
    return { name, values };
  }

  const own = OWN_COLUMNS.filter(([, field]) => cells.raw(field));
  const named = OPTION_COLUMNS.flatMap(([nameField, valueField]) => {
    const name = cells.text(nameField, 40) ?? firstRow.text(nameField);
    if (!name && !cells.raw(valueField)) return [];
    return option(
      shopName(name ?? `Option ${nameField.replace(/\D/g, "")}`),
      valueField,
      listsValues,
    );
  });
  return [...own.map(([name, field]) => option(name, field, true)), ...named];
}

export const withValues = (options: ProductOption[]) =>
  options.filter(({ values }) => values.length > 0);
