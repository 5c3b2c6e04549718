import { SIZE, SKIN_COLOUR, type ProductOption } from "~/lib/catalogue/products";
import type { ImportField } from "~/lib/importing/fields";
import { looseKey } from "~/lib/importing/incoming";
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

/**
 * The options that a row names, and its values for each, which may be none. Shopify names them
 * only on a product's first row.
 */
export function optionsOf(cells: Cells, firstRow = cells): ProductOption[] {
  const isWoo = cells.layout.format === "WooCommerce";
  function option(name: string, field: ImportField, isList: boolean): ProductOption {
    const text = cells.text(field) ?? "";
    const values = isList ? readList(text) : [text].filter(Boolean);
    if (values.some((value) => value.length > LONGEST_VALUE)) {
      cells.refuse(field, `is longer than ${LONGEST_VALUE} characters`);
    }
    return { name, values };
  }

  const own = OWN_COLUMNS.filter(([, field]) => cells.raw(field));
  const named = OPTION_COLUMNS.flatMap(([nameField, valueField]) => {
    const name = cells.text(nameField, 40) ?? firstRow.text(nameField);
    if (!name && !cells.raw(valueField)) return [];
    return option(shopName(name ?? `Option ${nameField.replace(/\D/g, "")}`), valueField, isWoo);
  });
  return [...own.map(([name, field]) => option(name, field, true)), ...named];
}

export const withValues = (options: ProductOption[]) =>
  options.filter(({ values }) => values.length > 0);
