import {
  allChoices,
  MOST_OPTIONS,
  MOST_VARIANTS,
  type ProductOption,
} from "~/lib/catalogue/products";
import {
  choiceKey,
  looseKey,
  type IncomingProduct,
  type IncomingVariant,
} from "~/lib/importing/incoming";
import type { Problem } from "~/lib/importing/report";
import { shareOut } from "~/lib/money";
import { Cells, type Layout } from "../cells/cells";
import type { Row } from "../table/table";
import { categoriesOf, detailsOf, imagesOf } from "./details";

export type Figures = Omit<IncomingVariant, "choice">;

function shapeProblem({ line, cells }: Row, { headings }: Layout, advice: string): Problem {
  return {
    line,
    message: `This row has ${cells.length} cells, but there are ${headings.length} headings. ${advice}`,
  };
}

/** Starts a product from its rows. The readers of those rows report to it. */
export function startProduct(rows: Row[], layout: Layout): [IncomingProduct, Cells[]] {
  const width = layout.headings.length;
  const product: IncomingProduct = {
    line: rows[0]?.line ?? 1,
    categories: [],
    details: {},
    variants: [],
    variantRows: 0,
    images: [],
    errors: rows
      .filter(({ cells }) => cells.length > width)
      .map((row) => shapeProblem(row, layout, "Its values may be in the wrong columns.")),
    warnings: rows
      .filter(({ cells }) => layout.cellsCanSlip && cells.length < width)
      .map((row) => shapeProblem(row, layout, "The last columns were read as empty.")),
  };
  const readers = rows.map((row) => new Cells(layout, row, product));
  product.name = readers.find((cells) => cells.raw("name"))?.text("name", 200);
  return [product, readers];
}

/** Adds what a row says of the whole product. The first row to say a thing wins. */
export function addDetails(product: IncomingProduct, cells: Cells): void {
  const details = detailsOf(cells);
  const differs = Object.entries(details).some(
    ([field, value]) => String(Reflect.get(product.details, field) ?? value) !== String(value),
  );
  if (differs) {
    const message =
      "This row describes its product differently from an earlier one, which was used";
    product.warnings.push({ line: cells.row.line, message });
  }
  product.details = { ...details, ...product.details };
  product.handle ??= cells.text("handle");
  product.sku ??= cells.code("productSku");
  product.sharedStock ??= cells.count("sharedStock");
  if (product.categories.length === 0) product.categories = categoriesOf(cells);
  product.images.push(...imagesOf(cells));
}

function pricesOf(cells: Cells) {
  const [price, salePrice] = [cells.amount("price"), cells.amount("salePrice")];
  const { format, columns } = cells.layout;
  if (salePrice !== undefined || (format !== "Shopify" && !columns.has("compareAt"))) {
    if (price !== undefined && (salePrice ?? 0) > price)
      cells.refuse("salePrice", "is above the price");
    return { price, salePrice };
  }

  // Here the price is what is charged, and a higher one to compare it with makes it a sale.
  const compareAt = cells.amount("compareAt");
  if (price === undefined || compareAt === undefined) return { charged: price };
  return price > 0 && compareAt > price
    ? { price: compareAt, salePrice: price }
    : { price, salePrice: 0 };
}

function stockOf(cells: Cells): number | undefined {
  if (/^parent$/i.test(cells.raw("stock"))) return undefined;
  if (cells.raw("stock")) return cells.count("stock");
  // A sheet of the owner's may keep its counts under this heading. To WooCommerce it is yes or no.
  const isCount = cells.layout.format !== "WooCommerce" && /\d/.test(cells.raw("inStock"));
  if (isCount) return cells.count("inStock");
  return /^backorder$/i.test(cells.raw("inStock")) || cells.flag("inStock") === false
    ? 0
    : undefined;
}

export function figuresOf(cells: Cells): Figures {
  const { line } = cells.row;
  return {
    line,
    sku: cells.code("sku"),
    ...pricesOf(cells),
    cost: cells.amount("cost"),
    stock: stockOf(cells),
  };
}

/** Adds a row's variants: one, or one for each combination where it lists several values. */
export function addVariants(
  product: IncomingProduct,
  figures: Figures,
  options: ProductOption[],
): void {
  const { line, stock } = figures;
  const refuse = (message: string) => void product.errors.push({ line, message });
  const count = options.reduce((total, { values }) => total * values.length, 1);
  if (options.length > MOST_OPTIONS)
    return refuse(`A product can have ${MOST_OPTIONS} options at most`);
  if (new Set(options.map(({ name }) => looseKey(name))).size < options.length) {
    return refuse("Each option needs a name of its own");
  }
  if (product.variants.length + count > MOST_VARIANTS) {
    return refuse(`A product can have ${MOST_VARIANTS} variants at most`);
  }

  const choices = allChoices(options);
  const shares =
    stock === undefined
      ? []
      : shareOut(
          stock,
          choices.map(() => 1),
        );
  if (stock && count > 1) {
    product.warnings.push({
      line,
      message: `The stock of ${stock} was divided among this row's ${count} variants`,
    });
  }
  product.variants.push(
    ...choices.map((choice, at) => ({ ...figures, choice, stock: shares[at] })),
  );
  product.variantRows += 1;
}

/** Every variant must have a value for the same options, and no two the same values. */
export function checkVariants({ variants, errors }: IncomingProduct): void {
  const names = new Set(variants.flatMap(({ choice }) => Object.keys(choice)));
  const lines = new Map<string, number>();
  for (const { line, choice } of variants) {
    const missing = [...names].find((name) => !Object.hasOwn(choice, name));
    const twin = lines.get(choiceKey(choice));
    if (missing)
      errors.push({ line, message: `${missing} is empty, but the product's other rows have one` });
    else if (twin) errors.push({ line, message: `This is the same variant as on line ${twin}` });
    lines.set(choiceKey(choice), twin ?? line);
  }
}
