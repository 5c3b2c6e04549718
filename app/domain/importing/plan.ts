import { sharesAWord } from "~/lib/catalogue/likeness";
import { MOST_VARIANTS } from "~/lib/catalogue/products";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { Refusal } from "~/lib/refusal";
import {
  blankProduct,
  copyOf,
  readProduct,
  willShare,
  type EditableProduct,
  type StoredProduct,
} from "../catalogue/editing/editable";
import type { ProductEdit } from "../catalogue/editing/save";
import type { Match } from "./match";
import { optionsOf, pairVariants, type Pair } from "./pair-variants";
import { setPrices } from "./prices";

export interface ImportTerms {
  /** The counts of variants that the shop already has are left alone. */
  keepsStock: boolean;
  /** The count of a new product that the file gives none. */
  openingStock: number;
}

/** A row that is for the whole product gives its SKU and count to the product, not to a variant. */
function placeFigures(product: EditableProduct, { variant, row }: Pair, isWhole: boolean): void {
  if (!row) return;
  const isOnly = product.variants.length === 1;
  variant.cost = row.cost ?? variant.cost;
  if (isOnly || !isWhole) variant.barcode = row.barcode ?? variant.barcode;

  const hasOwnSku = variant.sku !== null;
  if (isWhole && !(isOnly && hasOwnSku)) product.sku = row.sku ?? product.sku;
  else if (hasOwnSku || row.sku !== product.sku) variant.sku = row.sku ?? variant.sku;

  if (isWhole && variant.count === null) product.newSharedCount = row.stock;
  else variant.newCount = row.stock;
}

function settleStock(
  product: EditableProduct,
  before: StoredProduct | undefined,
  terms: ImportTerms,
) {
  if (!before) {
    product.newSharedCount ??= product.variants.some(willShare) ? terms.openingStock : 0;
    return;
  }
  if (!before.variants.some(willShare)) {
    // Nothing sells from the shared count, and a new variant must not bring it back.
    for (const variant of product.variants) variant.count ??= 0;
  }
  if (!product.variants.some(willShare)) product.newSharedCount = undefined;
  if (!terms.keepsStock) return;

  product.newSharedCount = undefined;
  const isFirstSplit = before.options.length === 0;
  for (const variant of product.variants)
    if (variant.id > 0 || isFirstSplit) variant.newCount = undefined;
}

/** Works out what a product will be, and writes nothing. Throws a `Refusal` to skip it. */
export function planProduct(
  incoming: IncomingProduct,
  match: Match,
  terms: ImportTerms,
): ProductEdit {
  const { productId, variantId, slug } = match;
  const before = productId === undefined ? undefined : readProduct(productId);
  if (incoming.isStockOnly && !before) {
    throw new Refusal(
      `${incoming.name ?? incoming.handle} is not in the shop. Import the products first, then their stock.`,
    );
  }
  const product: EditableProduct = before ? copyOf(before) : { ...blankProduct(), slug };

  // A row for one variant is likely to be called "Shea Butter 250 ml".
  const isPart = variantId !== undefined && product.options.length > 0;
  if (!isPart && !match.wasRenamed && !incoming.isStockOnly)
    product.name = incoming.name ?? product.name;
  if (before && !incoming.handle && !sharesAWord(before.name, product.name)) {
    const message = `${product.name} has the SKU of ${before.name}, and replaces that product. If they are not the same, give it another SKU.`;
    incoming.warnings.push({ line: incoming.line, message });
  }
  if (!product.name)
    throw new Refusal("Name is empty, and no product in the shop has this handle or SKU");

  const pairs = pairVariants(incoming, product, variantId);
  if (pairs.length > MOST_VARIANTS)
    throw new Refusal(`A product can have ${MOST_VARIANTS} variants at most`);
  product.variants = pairs.map(({ variant }) => variant);
  product.options = optionsOf(product.variants, product.options);

  const lacksPrice = setPrices(product, pairs, incoming);
  const { saleStartsAt, saleEndsAt, ...details } = incoming.details;
  Object.assign(product, details, lacksPrice && { draft: true });
  if (lacksPrice) {
    incoming.warnings.push({
      line: incoming.line,
      message: `${product.name} lacks a price, so it is a draft`,
    });
  }

  const isWhole =
    variantId === undefined && Object.keys(incoming.variants[0]?.choice ?? {}).length === 0;
  product.sku = incoming.sku ?? product.sku;
  for (const pair of pairs) placeFigures(product, pair, isWhole);
  product.newSharedCount ??= incoming.sharedStock;
  settleStock(product, before, terms);
  return [before, product];
}
