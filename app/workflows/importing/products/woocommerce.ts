import type { ProductOption } from "~/lib/catalogue/products";
import { given } from "~/lib/given";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { groupBy } from "~/lib/lists";
import { Cells, type Layout } from "../cells/cells";
import { readCode } from "../cells/text";
import type { Row } from "../table/table";
import { imagesOf } from "./details";
import { figuresOf } from "./figures";
import { optionsOf, withValues } from "./options";
import { addDetails, addVariants, startProduct } from "./product";

const typeOf = (cells: Cells) =>
  /grouped|external|variable|variation/.exec(cells.raw("type").toLowerCase())?.[0];

/** Each product's row, followed by its variations wherever they stand in the file. */
export function groupWooRows(rows: Row[], layout: Layout): Row[][] {
  const readers = rows.map((row) => new Cells(layout, row));
  const parents = new Map<string, Cells>();
  for (const cells of readers.filter((one) => typeOf(one) === "variable")) {
    if (cells.raw("id")) parents.set(`id:${cells.raw("id")}`, cells);
    if (cells.raw("sku")) parents.set(readCode(cells.raw("sku")), cells);
  }

  const headOf = (cells: Cells) =>
    (typeOf(cells) === "variation" && parents.get(readCode(cells.raw("parent")))) || cells;
  return [...groupBy(readers, headOf)].map(([head, members]) =>
    [head, ...members.filter((cells) => cells !== head)].map(({ row }) => row),
  );
}

/** Variations that name no attribute can only be told apart by SKU: OIL-dry and OIL-oily. */
function standIn(product: IncomingProduct, cells: Cells, position: number): ProductOption {
  const sku = readCode(cells.raw("sku"));
  const rest = product.sku && sku.startsWith(product.sku) ? sku.slice(product.sku.length) : sku;
  const value = rest.replace(/^[-_ ]+/, "").slice(0, 60) || String(position + 1);
  const message = `This variation has no attributes, so it became the variant “${value}”`;
  product.warnings.push({ line: cells.row.line, message });
  return { name: "Variant", values: [value] };
}

/** A blank attribute means that the buyer may choose any of the product's values. */
function optionsOfVariation(product: IncomingProduct, cells: Cells, offered: ProductOption[]) {
  return optionsOf(cells).flatMap((option) => {
    if (option.values.length > 0) return option;
    const any = offered.find(({ name }) => name === option.name);
    if (!any) return [];
    const message = `${any.name} is blank, which means any: each of its values became a variant`;
    product.warnings.push({ line: cells.row.line, message });
    return any;
  });
}

function addVariations(product: IncomingProduct, parent: Cells, variations: Cells[]): void {
  const { sku, stock, ...shared } = figuresOf(parent);
  const offered = withValues(optionsOf(parent));
  product.sku ??= sku;
  product.sharedStock ??= stock;

  variations.forEach((cells, position) => {
    if (cells.flag("published") === false && parent.flag("published") !== false) {
      return cells.warn("published", "turns this variation off, so it was left out");
    }

    const own = figuresOf(cells);

    product.images.push(...imagesOf(cells));

    const options = optionsOfVariation(product, cells, offered);
    const isNameless = options.length === 0 && variations.length > 1;
    addVariants(
      product,
      { ...shared, ...given(own) },
      isNameless ? [standIn(product, cells, position)] : options,
    );
  });
  if (product.variants.length === 0) addVariants(product, shared, []);
}

export function productFromWooRows(rows: Row[], layout: Layout): IncomingProduct {
  const [product, [head, ...variations]] = startProduct(rows, layout);
  if (!head || product.errors.length > 0) return product;

  const type = typeOf(head);
  if (type === "grouped")
    head.refuse("type", "is only a list of other products, and is not imported");
  else if (type === "external") head.refuse("type", "is sold on another site, and is not imported");
  else if (type === "variation") head.refuse("parent", "names no variable product in this file");
  else {
    addDetails(product, head);
    if (type === "variable") addVariations(product, head, variations);
    else addVariants(product, figuresOf(head), []);
  }
  return product;
}
