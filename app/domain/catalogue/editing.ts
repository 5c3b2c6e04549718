import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import type { SplitOptions } from "~/lib/catalogue/products";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";
import { uploadedPicture } from "../media";
import { setCount, type CountedBy } from "../stock/counts";
import { findCategory, listCategories } from "./categories";
import { optionsFrom } from "./options";
import { auditingPrices } from "./price-audit";
import {
  createProduct,
  getProduct,
  updateProduct,
  type ProductFields,
  type ProductRow,
} from "./products";
import { catchUpWithSales } from "./sale-prices";

export type Sale = { price: Kobo } | { percentOff: number };

type WorkedOut = "salePrice" | "categoryId" | "options" | "pictures";

/** What is left out stays as it is. */
export interface ProductChanges extends Partial<Omit<ProductFields, WorkedOut>> {
  /** Null ends the sale. */
  sale?: Sale | null;
  /** A slug or a name, or empty for none. */
  category?: string;
  options?: Partial<SplitOptions>;
  pictures?: { keyOrUrl: string; alt?: string }[];
  /** The count that the product's variants share. */
  stock?: number;
}

type NewProduct = ProductChanges & { name: string; price: Kobo; stock: number };
type Before = Pick<ProductRow, "name" | "price" | "salePrice" | "options">;

export function addProduct({ stock, ...details }: NewProduct, actorId: ActorId): ProductRow {
  const blank = { name: details.name, price: details.price, salePrice: null, options: [] };
  return transaction(() => {
    const product = createProduct(fieldsFrom(details, blank), stock, actorId);
    const price = formatNaira(product.salePrice ?? product.price);
    const message = `${product.name}: added at ${price}, with ${stock} in stock`;
    audit({ topic: "prices", message, path: `/admin/products/${product.id}/edit`, actorId });
    return product;
  });
}

export function editProduct(id: number, changes: ProductChanges, editor: CountedBy): void {
  const { stock, ...details } = changes;
  transaction(() => {
    catchUpWithSales();
    const product = getProduct(id);
    auditingPrices(id, editor.actorId, () => updateProduct(id, fieldsFrom(details, product)));
    if (stock !== undefined) setCount(product.stockItemId, stock, editor);
  });
}

/** Drizzle leaves a column alone when its value is undefined. */
function fieldsFrom(changes: Omit<ProductChanges, "stock">, before: Before): ProductFields {
  const { sale, category, options = {}, pictures, ...columns } = changes;
  const { name = before.name, price = before.price } = columns;
  const salePrice = sale === undefined ? before.salePrice : salePriceOf(sale, price);
  return {
    ...columns,
    name,
    price,
    salePrice: lowerThan(price, salePrice, "salePrice"),
    categoryId: category === undefined ? undefined : categoryIdOf(category),
    options: optionsFrom(options, before.options),
    pictures: pictures?.map(({ keyOrUrl, alt }) =>
      uploadedPicture(keyOrUrl, alt || name, "pictures"),
    ),
  };
}

function salePriceOf(sale: Sale | null, price: Kobo): Kobo | null {
  if (sale === null) return null;
  return "price" in sale ? sale.price : percentOf(price, 100 - sale.percentOff);
}

/** The sale price to store. One that equals the price is no sale. */
export function lowerThan(price: Kobo, salePrice: Kobo | null, field: string): Kobo | null {
  if (salePrice !== null && salePrice > price) {
    throw new Refusal("Discount price must be lower than the price", { field });
  }
  return salePrice === price ? null : salePrice;
}

function categoryIdOf(slugOrName: string): number | null {
  if (slugOrName === "") return null;
  const category = findCategory(slugOrName);
  if (category) return category.id;

  const names = listCategories().map(({ name }) => name);
  throw new Refusal(`Category must be one of: ${names.join(", ")}`, { field: "category" });
}
