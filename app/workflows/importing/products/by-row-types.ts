import { given } from "~/lib/given";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { groupBy } from "~/lib/lists";
import { Cells, type Layout } from "../cells/cells";
import type { Row } from "../table/table";
import { imagesOf } from "./details";
import { discounted, type Figures, figuresOf } from "./figures";
import { optionNameFor, optionsOf, optionsOrName, withValues } from "./options";
import { addDetails, addVariants, startProduct } from "./product";

// Wix's layout, and Bumpa's: a row for the product, then one for each of its variants.

const isVariant = (cells: Cells) => /^varia(nt|tion)$/i.test(cells.raw("rowType"));

/** A variant belongs to the product with its id or, if it has none, to the one above it. */
export function groupTypedRows(rows: Row[], layout: Layout): Row[][] {
  const readers = rows.map((row) => new Cells(layout, row));
  const idOf = (cells: Cells) => cells.raw("id") || cells.raw("handle");
  const products = groupBy(
    readers.filter((cells) => !isVariant(cells)),
    idOf,
  );

  let above: Cells | undefined;
  const families = groupBy(readers, (cells) => {
    if (!isVariant(cells)) return (above = cells);
    const isOfAbove = !idOf(cells) || (above && idOf(above) === idOf(cells));
    return (isOfAbove ? above : products.get(idOf(cells))?.[0]) ?? cells;
  });
  return [...families].map(([head, members]) =>
    [head, ...members.filter((cells) => cells !== head)].map(({ row }) => row),
  );
}

/** Its own price, or the product's with its surcharge. The product's discount applies to either. */
function variantFigures(cells: Cells, head: Cells, shared: Figures): Figures {
  const own = figuresOf(cells);
  const surcharge = cells.difference("surcharge") ?? 0;
  if (own.price === undefined && !surcharge) return { ...shared, ...given(own) };

  const price = own.price ?? (shared.price ?? 0) + surcharge;
  if (price < 0) cells.refuse("surcharge", "takes the price below 0");
  return {
    ...own,
    price,
    salePrice: own.salePrice ?? discounted(price, head),
    cost: own.cost ?? shared.cost,
  };
}

function addVariantRows(product: IncomingProduct, head: Cells, rows: Cells[]): void {
  const { sku, stock, ...figures } = figuresOf(head);
  const offered = withValues(optionsOf(head));
  if (rows.length === 0 && offered.every(({ values }) => values.length === 1)) {
    return addVariants(product, { ...figures, sku, stock }, offered);
  }

  const shared = { ...figures, barcode: undefined };
  if (rows.length === 0) addVariants(product, shared, offered);
  const nameField = head.layout.columns.has("variantName") ? "variantName" : "name";
  const optionName = optionNameFor(rows.map((cells) => cells.raw(nameField)));
  for (const cells of rows) {
    if (cells.flag("visible") === false && head.flag("visible") !== false) {
      cells.warn("visible", "hides this variant, so it was left out");
      continue;
    }
    const options = optionsOrName(cells, withValues(optionsOf(cells, head)), nameField, optionName);
    addVariants(product, variantFigures(cells, head, shared), options);
    product.images.push(...imagesOf(cells));
  }

  if (product.variants.length === 0 && product.errors.length === 0)
    head.refuse("rowType", "has only hidden variants");
  product.sku ??= sku;
  // Where every variant has a count, the product's row only adds them up.
  if (product.variants.some((variant) => variant.stock === undefined))
    product.sharedStock ??= stock;
}

export function productFromTypedRows(rows: Row[], layout: Layout): IncomingProduct {
  const [product, [head, ...variants]] = startProduct(rows, layout);
  if (!head || product.errors.length > 0) return product;

  if (isVariant(head)) head.refuse("rowType", "belongs to no product in this file");
  else {
    addDetails(product, head);
    addVariantRows(product, head, variants);
  }
  return product;
}
