import { isDeepStrictEqual } from "node:util";
import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import type { SplitOptions, Rename, ValueDoubt, Reshaping } from "~/lib/catalogue/products";
import { type SaleDates, SHARED_PRICE } from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { given } from "~/lib/given";
import type { Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { uploadedPicture } from "../../media";
import { sha256 } from "../../random";
import { findCategory, listCategories } from "../categories";
import { type ProductRow, getProduct } from "../products";
import {
  type ProductFields,
  type EditableProduct,
  willShare,
  blankProduct,
  type Editor,
  readProduct,
  copyOf,
} from "./editable";
import { optionsFrom } from "./options";
import { describeReshaping, reshape } from "./reshape";
import { dropPrice, requireSaleBelowPrice, setSale, type SalePrice } from "./sale-edits";
import { changeProduct, saveProduct } from "./save";

// A product's details, as its form and the API give them.

type WorkedOut = "categoryId" | "options" | "pictures" | "archivedAt";

/** What is left out stays as it is. */
export interface ProductChanges extends Partial<Omit<ProductFields, WorkedOut>> {
  /** Null ends the sale. */
  sale?: SalePrice | null;
  saleDates?: SaleDates;
  /** A slug or a name, or empty for none. */
  category?: string;
  options?: Partial<SplitOptions>;
  /** Which of the values that go are only renamed. The rest are judged by their spelling. */
  renames?: Rename[];
  pictures?: { keyOrUrl: string; alt?: string }[];
  /** The count that the product's variants share. */
  stock?: number;
}

export function categoryIdOf(slugOrName: string): number | null {
  if (slugOrName === "") return null;
  const category = findCategory(slugOrName);
  if (category) return category.id;

  const names = listCategories().map(({ name }) => name);
  throw new Refusal(`Category must be one of: ${names.join(", ")}`, { field: "category" });
}

function setStock(product: EditableProduct, stock: number): void {
  const [only, ...others] = product.variants;
  if (product.variants.some(willShare)) product.newSharedCount = stock;
  else if (only && others.length === 0) only.newCount = stock;
  else {
    throw new Refusal("Every variant has a count of its own. Change those under Variants.", {
      field: "stock",
    });
  }
}

/** Otherwise the form would show, and change, a price that no one is charged. */
function adoptOnlyPrice(product: EditableProduct): void {
  const [only, ...others] = product.variants;
  if (!only || only.price === null || others.length > 0) return;

  for (const sale of product.sales) {
    const own = sale.prices[only.id];
    if (own === undefined) dropPrice(sale, SHARED_PRICE);
    else sale.prices[SHARED_PRICE] = own;
  }
  [product.price, only.price] = [only.price, null];
}

/** Answers with the option values that may or may not have been renamed. */
function applyChanges(product: EditableProduct, changes: ProductChanges): ValueDoubt[] {
  const { sale, saleDates, category, options, renames, pictures, stock, ...fields } = changes;
  if (fields.price !== undefined || sale !== undefined) adoptOnlyPrice(product);
  Object.assign(product, given(fields));
  if (category !== undefined) product.categoryId = categoryIdOf(category);
  if (pictures) {
    product.pictures = pictures.map(({ keyOrUrl, alt }) =>
      uploadedPicture(keyOrUrl, alt || product.name, "pictures"),
    );
  }
  if (sale !== undefined) setSale(product, sale, saleDates);
  else if (fields.price !== undefined) requireSaleBelowPrice(product);

  const hadSeveral = product.variants.length > 1;
  const isGiven = options && Object.keys(given(options)).length > 0;
  const wanted = isGiven ? optionsFrom(options, product.options) : product.options;
  const doubts = isDeepStrictEqual(wanted, product.options)
    ? []
    : reshape(product, wanted, renames);
  if (hadSeveral) adoptOnlyPrice(product);
  if (stock !== undefined) setStock(product, stock);
  return doubts;
}

export function addProduct(
  changes: ProductChanges & { name: string; price: Kobo },
  actorId: ActorId,
): ProductRow {
  return transaction(() => {
    const product = blankProduct();
    applyChanges(product, changes);
    return getProduct(saveProduct([undefined, product], { actorId }));
  });
}

export function editProduct(id: number, changes: ProductChanges, editor: Editor): void {
  changeProduct(id, editor, (product) => applyChanges(product, changes));
}

/** What these changes would do to the product's variants, if they would make or drop any. */
export function previewVariants(
  id: number,
  { options, renames }: ProductChanges,
): Reshaping | undefined {
  const before = readProduct(id);
  const after = copyOf(before);
  const doubts = applyChanges(after, { options, renames });
  const lines = describeReshaping(before, after, doubts);
  const variants = after.variants.map(({ id, choice }) => [Math.max(0, id), choice]);
  return lines.length > 0
    ? { lines, doubts, mark: sha256(JSON.stringify(variants)).slice(0, 16) }
    : undefined;
}

/** Orders and the stock ledger point at products, so deleting one only archives it. */
export function archiveProduct(id: number, actorId: ActorId): void {
  changeProduct(id, { actorId }, (product) => (product.archivedAt ??= now()));
}

export function restoreProduct(id: number, actorId: ActorId): void {
  changeProduct(id, { actorId }, (product) => (product.archivedAt = null));
}
