import { groupBy, looseKey, type IncomingProduct } from "~/lib/importing/incoming";
import { layoutOf } from "../cells/cells";
import { giveWay } from "../pace";
import type { Sheet } from "../table/sheet";
import type { Row } from "../table/table";
import { groupRows, productFromRows } from "./by-rows";
import { checkVariants } from "./product";
import { groupWooRows, productFromWooRows } from "./woocommerce";

const TOTAL = /^(grand |sub-?)?totals?:?$/i;

function warnOfRepeatedSkus(products: IncomingProduct[]): void {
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
function checkRepeats(products: IncomingProduct[], rows: Row[]): void {
  const cellsAt = new Map(rows.map(({ line, cells }) => [line, cells]));
  const firstLines = new Map<string, number>();
  const seenAt = (key: string, line: number) =>
    firstLines.get(key) ?? void firstLines.set(key, line);

  for (const { line, handle, name = "", variants, errors, warnings } of products) {
    if (handle) continue;
    const twin = seenAt(
      `${looseKey(name)}\n${variants[0]?.sku ?? cellsAt.get(line)?.join()}`,
      line,
    );
    const namesake = name && seenAt(looseKey(name), line);
    if (twin) errors.push({ line, message: `This is the same product as on line ${twin}` });
    else if (namesake)
      warnings.push({ line, message: `Another product has this name, on line ${namesake}` });
  }
}

/** The products that a file describes, each with what is wrong with its rows. */
export async function readProducts(sheet: Sheet): Promise<IncomingProduct[]> {
  const layout = layoutOf(sheet);
  const isWoo = sheet.format === "WooCommerce";
  const products: IncomingProduct[] = [];

  for (const rows of (isWoo ? groupWooRows : groupRows)(sheet.rows, layout)) {
    const product = (isWoo ? productFromWooRows : productFromRows)(rows, layout);
    const { line, errors } = product;
    if (errors.length === 0) checkVariants(product);
    if (!product.handle && TOTAL.test(rows[0]?.cells.find(Boolean) ?? "")) {
      product.errors = [{ line, message: "This row is a total, not a product" }];
    }
    products.push(product);
    await giveWay();
  }

  const sound = products.filter(({ errors }) => errors.length === 0);
  warnOfRepeatedSkus(sound);
  checkRepeats(sound, sheet.rows);
  return products;
}
