import { choiceKey, looseKey } from "~/lib/catalogue/likeness";
import {
  allChoices,
  MOST_OPTIONS,
  MOST_VARIANTS,
  type ProductOption,
} from "~/lib/catalogue/products";
import type { IncomingProduct } from "~/lib/importing/incoming";
import type { Problem } from "~/lib/importing/report";
import { shareOut } from "~/lib/money";
import { Cells, type Layout } from "../cells/cells";
import type { Row } from "../table/table";
import { categoriesOf, detailsOf, imagesOf } from "./details";
import type { Figures } from "./figures";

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
    ([field, value]) =>
      !field.startsWith("sale") &&
      String(Reflect.get(product.details, field) ?? value) !== String(value),
  );
  if (differs) {
    const message =
      "This row describes its product differently from an earlier one, which was used";
    product.warnings.push({ line: cells.row.line, message });
  }
  const { saleStartsAt, saleEndsAt } = product.details;
  const keptDates = (saleStartsAt ?? saleEndsAt) !== undefined && { saleStartsAt, saleEndsAt };
  product.details = { ...details, ...product.details, ...keptDates };
  product.handle ??= cells.text("handle");
  product.sku ??= cells.code("productSku");
  product.sharedStock ??= cells.count("sharedStock");
  if (product.categories.length === 0) product.categories = categoriesOf(cells);
  product.images.push(...imagesOf(cells));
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
