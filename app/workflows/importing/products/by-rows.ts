import { looseKey } from "~/lib/catalogue/likeness";
import type { ProductOption } from "~/lib/catalogue/products";
import type { ImportField } from "~/lib/importing/fields";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { groupBy } from "~/lib/lists";
import { Cells, type Layout } from "../cells/cells";
import type { Row } from "../table/table";
import { figuresOf, totalOf } from "./figures";
import { optionNameFor, optionsOf, optionsOrName, withValues } from "./options";
import { addDetails, addVariants, startProduct } from "./product";

// Shopify's layout and the shop's own: a row for each variant, the first describing the product.

const OPTION_VALUES: ImportField[] = [
  "size",
  "skinColour",
  "colour",
  "option1Value",
  "option2Value",
  "option3Value",
  "variantName",
];
const FIGURES: ImportField[] = ["sku", "price", "salePrice", "cost", "stock"];

const hasAny = (cells: Cells, fields: ImportField[]) => fields.some((field) => cells.raw(field));

/** Rows belong together by handle or, when they have options, by name and brand. */
export function groupRows(rows: Row[], layout: Layout): Row[][] {
  let above = { key: "", hasOptions: false };
  let brand = "";

  const groups = groupBy(rows, (row) => {
    const cells = new Cells(layout, row);
    const handle = looseKey(cells.raw("handle") || cells.raw("group"));
    const name = looseKey(cells.prose("name") ?? "");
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

/** A product without options has one called Title in Shopify, and a variant called Regular in Square. */
function isPlaceholder({ name, values: [value = ""] }: ProductOption, { format }: Layout): boolean {
  if (looseKey(value) === "defaulttitle") return true;
  if (name === "Variant") return /^(regular|default)$/i.test(value) && format !== "Spreadsheet";
  return format.startsWith("Shopify") && looseKey(name) === "title";
}

/** The rows that have something to sell, as figures. A variant's rows at several locations add up. */
function variantRows(readers: Cells[]) {
  // The other rows carry only a picture.
  const selling = readers.filter(
    (cells, at) => at === 0 || hasAny(cells, [...OPTION_VALUES, ...FIGURES]),
  );
  const valuesOf = (cells: Cells) => OPTION_VALUES.map((field) => cells.raw(field)).join("\n");
  const variants = groupBy(selling, (cells) => (cells.raw("location") ? valuesOf(cells) : cells));

  return [...variants.values()].flatMap((same) => {
    const rows = same.map((cells) => ({ cells, figures: figuresOf(cells) }));
    const [first] = rows;
    const locations = new Set(same.map((cells) => cells.raw("location")));
    if (!first || locations.size < rows.length) return rows;
    const stock = totalOf(rows.map(({ figures }) => figures.stock));
    return { cells: first.cells, figures: { ...first.figures, stock } };
  });
}

export function productFromRows(rows: Row[], layout: Layout): IncomingProduct {
  const [product, readers] = startProduct(rows, layout);
  if (product.errors.length > 0) return product;
  for (const cells of readers) addDetails(product, cells);

  const selling = variantRows(readers);
  const isAlone = selling.length === 1;
  const optionName = optionNameFor(selling.map(({ cells }) => cells.raw("variantName")));
  for (const { cells, figures } of selling) {
    const named = withValues(optionsOf(cells, readers[0]));
    const options = optionsOrName(cells, named, "variantName", optionName).filter(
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
