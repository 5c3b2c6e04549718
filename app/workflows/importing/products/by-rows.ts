import type { ProductOption } from "~/lib/catalogue/products";
import type { ImportField } from "~/lib/importing/fields";
import { groupBy, looseKey, type IncomingProduct } from "~/lib/importing/incoming";
import { Cells, type Layout } from "../cells/cells";
import type { Row } from "../table/table";
import { optionsOf, withValues } from "./options";
import { addDetails, addVariants, figuresOf, startProduct } from "./product";

// Shopify's layout and the shop's own: a row for each variant, the first describing the product.

const OPTION_VALUES: ImportField[] = [
  "size",
  "skinColour",
  "colour",
  "option1Value",
  "option2Value",
  "option3Value",
];
const FIGURES: ImportField[] = ["sku", "price", "salePrice", "cost", "stock"];

const hasAny = (cells: Cells, fields: ImportField[]) => fields.some((field) => cells.raw(field));

/** Rows belong together by handle or, when they have options, by name and brand. */
export function groupRows(rows: Row[], layout: Layout): Row[][] {
  let above = { key: "", hasOptions: false };
  let brand = "";

  const groups = groupBy(rows, (row) => {
    const cells = new Cells(layout, row);
    const [handle, name] = [looseKey(cells.raw("handle")), looseKey(cells.raw("name"))];
    const hasOptions = hasAny(cells, OPTION_VALUES);
    // A name in cells merged down a product's sizes is stored on the first row alone.
    if (!handle && !name && hasOptions && above.hasOptions) return above.key;

    brand = looseKey(cells.raw("brand")) || (above.key.startsWith(`name ${name} `) ? brand : "");
    const byName = name && hasOptions ? `name ${name} ${brand}` : `line ${row.line}`;
    above = {
      key: handle ? `handle ${handle}` : byName,
      hasOptions: hasOptions && Boolean(handle || name),
    };
    return above.key;
  });
  return [...groups.values()];
}

/** Shopify gives a product without options one called Title. */
function isPlaceholder({ name, values: [value = ""] }: ProductOption, { format }: Layout): boolean {
  return looseKey(value) === "defaulttitle" || (format === "Shopify" && looseKey(name) === "title");
}

export function productFromRows(rows: Row[], layout: Layout): IncomingProduct {
  const [product, readers] = startProduct(rows, layout);
  if (product.errors.length > 0) return product;
  for (const cells of readers) addDetails(product, cells);

  // The other rows carry only a picture.
  const selling = readers.filter(
    (cells, at) => at === 0 || hasAny(cells, [...OPTION_VALUES, ...FIGURES]),
  );
  const isAlone = selling.length === 1;

  for (const cells of selling) {
    const figures = figuresOf(cells);
    const options = withValues(optionsOf(cells, readers[0])).filter(
      (option) => !isAlone || !isPlaceholder(option, layout),
    );

    if (isAlone && options.some(({ values }) => values.length > 1)) {
      product.sku ??= figures.sku;
      product.sharedStock ??= figures.stock;
      addVariants(product, { ...figures, sku: undefined, stock: undefined }, options);
    } else {
      addVariants(product, figures, options);
    }
  }
  return product;
}
