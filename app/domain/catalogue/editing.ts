import { transaction } from "~/db/connection";
import type { SaleDates } from "~/lib/catalogue/sale-prices";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { NewProduct, ProductChanges } from "~/lib/schemas/product";
import { audit } from "../audit-log";
import { uploadedPicture } from "../media";
import { setCount, type CountedBy } from "../stock/counts";
import { findCategory, listCategories } from "./categories";
import { optionsFrom } from "./options";
import { auditingPrices } from "./price-audit";
import { createProduct, getProduct, updateProduct, type ProductRow } from "./products";
import { catchUpWithSales } from "./sale-prices";

type Before = Pick<ProductRow, "name" | "price" | "salePrice" | "options">;

/** Adds a product as the form or the JSON API describes it. */
export function addProduct(input: NewProduct & Partial<SaleDates>, actorId: number): ProductRow {
  const blank = { name: input.name, price: input.price, salePrice: null, options: [] };
  return transaction(() => {
    const product = createProduct(fieldsFrom(input, blank), input.countInStock, actorId);
    const price = formatNaira(product.salePrice ?? product.price);
    const message = `${product.name}: added at ${price}, with ${input.countInStock} in stock`;
    audit({ topic: "prices", message, path: `/admin/products/${product.id}/edit`, actorId });
    return product;
  });
}

/** Changes what is given and leaves the rest. */
export function editProduct(
  id: number,
  changes: ProductChanges & Partial<SaleDates>,
  editor: CountedBy,
): void {
  transaction(() => {
    catchUpWithSales();
    const product = getProduct(id);
    auditingPrices(id, editor.actorId, () => updateProduct(id, fieldsFrom(changes, product)));
    if (changes.countInStock !== undefined) {
      setCount(product.stockItemId, changes.countInStock, editor);
    }
  });
}

/** Drizzle leaves a column alone when its value is undefined. */
function fieldsFrom(input: ProductChanges & Partial<SaleDates>, before: Before) {
  const { name = before.name, price = before.price } = input;
  const { description, ingredients, directions, sku, brand, gender, collections } = input;
  const { rating, metaTitle, metaDescription, metaKeywords, draft } = input;
  return {
    ...{ name, description, ingredients, directions, sku, brand, gender, collections },
    ...{ price, rating, metaTitle, metaDescription, metaKeywords, draft },
    nafdacNumber: input.nafdacNumber,
    saleStartsAt: input.saleStartsAt,
    saleEndsAt: input.saleEndsAt,
    reviewCount: input.numReviews,
    salePrice: lowerThan(price, salePriceFrom(input, price, before.salePrice), "discountPrice"),
    categoryId: input.category === undefined ? undefined : categoryIdOf(input.category),
    options: optionsFrom(input, before.options),
    pictures: input.images?.map(({ url, altText }) =>
      uploadedPicture(url, altText || name, "images"),
    ),
  };
}

/** A sale price wins over a percentage. Zero for either means no sale, never a free product. */
function salePriceFrom(input: ProductChanges, price: Kobo, current: Kobo | null): Kobo | null {
  const { discountPrice, discount } = input;
  if (discountPrice) return discountPrice;
  if (discount) return percentOf(price, 100 - discount);
  return discountPrice === undefined && discount === undefined ? current : null;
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
