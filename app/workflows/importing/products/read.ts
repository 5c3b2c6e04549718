import { sha256 } from "~/domain/random";
import { looseKey } from "~/lib/catalogue/likeness";
import type { IncomingProduct, ProductOutline } from "~/lib/importing/incoming";
import type { Problem } from "~/lib/importing/report";
import { groupBy } from "~/lib/lists";
import { type Layout, layoutOf } from "../cells/cells";
import type { Sheet } from "../table/sheet";
import { groupTypedRows, productFromTypedRows } from "./by-row-types";
import { groupRows, productFromRows } from "./by-rows";
import { checkVariants } from "./product";
import { readSections } from "./sections";
import { groupWooRows, productFromWooRows } from "./woocommerce";

const TOTAL = /^(grand |sub-?)?totals?:?$/i;

function warnOfRepeatedSkus(products: ProductOutline[]): void {
  const firstLines = new Map<string, number>();
  for (const { variants, warnings } of products) {
    for (const [line, [{ sku } = {}]] of groupBy(variants, (variant) => variant.line)) {
      const first = sku && firstLines.get(sku);
      if (first)
        warnings.push({ line, column: "SKU", message: `SKU “${sku}” is also on line ${first}` });
      else if (sku) firstLines.set(sku, line);
    }
  }
}

/** Tells a row that was entered twice from another product that has the same name. */
function checkRepeats(products: ProductOutline[], rowDigests: Map<number, string>): void {
  const firstLines = new Map<string, number>();
  const seenAt = (key: string, line: number) =>
    firstLines.get(key) ?? void firstLines.set(key, line);

  for (const { line, handle, name = "", variants, errors, warnings } of products) {
    if (handle) continue;
    const twin = seenAt(`${looseKey(name)}\n${variants[0]?.sku ?? rowDigests.get(line)}`, line);
    const namesake = name && seenAt(looseKey(name), line);
    if (twin) errors.push({ line, message: `This is the same product as on line ${twin}` });
    else if (namesake)
      warnings.push({ line, message: `Another product has this name, on line ${namesake}` });
  }
}

/** Lists are copied, which sheds the spare room that they gained as they grew. */
function outlineOf(product: IncomingProduct, place: number): ProductOutline {
  const { line, handle, name, sku } = product;
  const { description = "", ingredients = "" } = product.details;
  return {
    line,
    handle,
    name,
    sku,
    place,
    textLength: description.length + ingredients.length,
    categories: product.categories.slice(),
    variants: product.variants.map(({ line, sku, choice }) => ({ line, sku, choice })),
    errors: product.errors.slice(),
    warnings: product.warnings.slice(),
  };
}

function readerOf({ format, columns }: Layout) {
  if (format === "WooCommerce") return [groupWooRows, productFromWooRows] as const;
  if (columns.has("rowType")) return [groupTypedRows, productFromTypedRows] as const;
  return [groupRows, productFromRows] as const;
}

/**
 * The products that a file describes, each with what is wrong with its rows. A large file would
 * not fit in memory twice, so this empties the sheet as it goes, hands each product to `keep`,
 * which answers with its place, and holds on to only an outline.
 */
export function readProducts(
  sheet: Sheet,
  keep: (product: IncomingProduct) => number,
  warnings: Problem[],
) {
  const layout = layoutOf(sheet);
  const [group, productFrom] = readerOf(layout);
  const sections = readSections(sheet.rows, layout, warnings);
  const products: ProductOutline[] = [];
  const rowDigests = new Map<number, string>();

  for (const rows of group(sections.rows, layout)) {
    const product = productFrom(rows, layout);
    const { line, errors, handle, variants } = product;
    const cells = rows[0]?.cells ?? [];
    const section = sections.categories.get(line);
    if (section && product.categories.length === 0) product.categories = [section];
    if (sheet.format === "Shopify inventory") product.isStockOnly = true;
    if (errors.length === 0) checkVariants(product);
    if (!handle && TOTAL.test(cells.find(Boolean) ?? "")) {
      product.errors = [{ line, message: "This row is a total, not a product" }];
    }
    if (!handle && !variants[0]?.sku) rowDigests.set(line, sha256(cells.join()));

    products.push(outlineOf(product, keep(product)));
    for (const row of rows) row.cells = [];
  }

  sheet.rows = [];

  const sound = products.filter(({ errors }) => errors.length === 0);
  warnOfRepeatedSkus(sound);
  checkRepeats(sound, rowDigests);
  return products;
}
