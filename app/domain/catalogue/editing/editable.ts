import { type Choice, nameWithChoice, type Prices } from "~/lib/catalogue/products";
import { type Sale, SHARED_PRICE, priceKey } from "~/lib/catalogue/sale-prices";
import type { CountedBy } from "../../stock/counts";
import { onHand } from "../../stock/ledger";
import { getProduct, type ProductRow } from "../products";
import { salesOf } from "../sales";
import { allVariantsOf, type VariantRow } from "../variants";

// A product as plain values. Forms, the API, imports and repricing change a copy, and `saveProducts`
// stores the difference.

export const PRODUCT_FIELDS = {
  name: "",
  description: "",
  ingredients: "",
  directions: "",
  sku: "",
  brand: "",
  gender: "",
  nafdacNumber: "",
  metaTitle: "",
  metaDescription: "",
  metaKeywords: "",
  categoryId: null,
  collections: [],
  options: [],
  pictures: [],
  price: 0,
  lowStock: null,
  lastsDays: null,
  rating: 0,
  reviewCount: 0,
  draft: false,
  archivedAt: null,
} satisfies Partial<ProductRow>;

export type ProductFields = Pick<ProductRow, keyof typeof PRODUCT_FIELDS>;

/** Null means the product's own, or none. */
export const VARIANT_CELLS = {
  sku: null,
  barcode: null,
  price: null,
  cost: null,
  pictureKey: null,
  lastsDays: null,
};

export type VariantCells = Pick<VariantRow, keyof typeof VARIANT_CELLS>;

export interface EditableVariant extends VariantCells {
  /** Below zero until it is saved. */
  id: number;
  choice: Choice;
  formerChoice: Choice | null;
  /** Its own count as it was read, or null if it shares the product's. */
  count: number | null;
  /** A count to give it, or null to have it share. */
  newCount?: number | null;
  /** Dropped variants whose stock becomes its own. */
  absorbs?: number[];
}

export interface EditableProduct extends ProductFields {
  /** Missing until it is saved. */
  id?: number;
  /** For a new product: the address that it should get, if not the one that its name makes. */
  slug?: string;
  variants: EditableVariant[];
  /** No longer offered. One that is offered again comes back with its price and stock. */
  dropped: EditableVariant[];
  sales: Sale[];
  sharedCount: number;
  newSharedCount?: number;
}

export interface Editor extends CountedBy {
  /** For a change to many products, which the caller puts in the audit log as one. */
  inBulk?: boolean;
  /** Beside each count in the stock history. */
  note?: string;
}

export type StoredProduct = EditableProduct & { id: number };

function fieldsOf(product: ProductFields): ProductFields {
  const names = Object.keys(PRODUCT_FIELDS) as (keyof ProductFields)[];
  return Object.fromEntries(names.map((name) => [name, product[name]])) as ProductFields;
}

export function cellsOf(variant: VariantCells): VariantCells {
  const { sku, barcode, price, cost, pictureKey, lastsDays } = variant;
  return { sku, barcode, price, cost, pictureKey, lastsDays };
}

export function readProduct(id: number): StoredProduct {
  const product = getProduct(id);
  const rows = allVariantsOf(id);
  const inUse = new Set(rows.filter(({ archived }) => !archived).map((row) => row.stockItemId));
  // A variant that was merged into another has left its units there.
  const countOf = ({ archived, stockItemId }: VariantRow) =>
    archived && inUse.has(stockItemId) ? 0 : onHand(stockItemId);
  const editable = (row: VariantRow): EditableVariant => ({
    id: row.id,
    choice: row.choice,
    formerChoice: row.formerChoice,
    ...cellsOf(row),
    count: row.stockItemId === product.stockItemId ? null : countOf(row),
  });
  return {
    id,
    ...fieldsOf(product),
    variants: rows.filter(({ archived }) => !archived).map(editable),
    dropped: rows.filter(({ archived }) => archived).map(editable),
    sales: salesOf(id),
    sharedCount: onHand(product.stockItemId),
  };
}

let unsavedId = 0;

export function blankVariant(choice: Choice): EditableVariant {
  return { id: --unsavedId, choice, formerChoice: null, count: null, ...VARIANT_CELLS };
}

export function blankProduct(): EditableProduct {
  return {
    variants: [blankVariant({})],
    dropped: [],
    sales: [],
    sharedCount: 0,
    ...PRODUCT_FIELDS,
  };
}

/** A copy to change. Its lists of values are replaced whole, never changed in place. */
export function copyOf<Product extends EditableProduct>(product: Product): Product {
  const copies = <Item>(items: Item[]) => items.map((item) => ({ ...item }));
  return {
    ...product,
    variants: copies(product.variants),
    dropped: copies(product.dropped),
    sales: product.sales.map((sale) => ({ ...sale, prices: { ...sale.prices } })),
  };
}

/** Whether it will draw on the product's count once saved. */
export const willShare = ({ count, newCount = count }: EditableVariant) => newCount === null;

/** Each price that can be set: the one that variants share, then those of their own. */
export function regularPrices({ name, price, variants }: EditableProduct) {
  const own = variants.flatMap((variant) =>
    variant.price === null
      ? []
      : { key: variant.id, name: nameWithChoice(name, variant.choice), price: variant.price },
  );
  return [{ key: SHARED_PRICE, name, price }, ...own];
}

/** A variant's regular price, and its price in one of the product's sales. */
export function pricesOf(product: EditableProduct, variant: EditableVariant, sale?: Sale): Prices {
  return {
    price: variant.price ?? product.price,
    salePrice: sale?.prices[priceKey(variant)] ?? null,
  };
}
