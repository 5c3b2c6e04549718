import { nameWithChoice } from "~/lib/catalogue/products";
import { mainSale, UNDATED } from "~/lib/catalogue/sale-prices";
import { given } from "~/lib/given";
import type { Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { otherWithBarcode } from "../variants";
import type { VariantCells, EditableProduct, EditableVariant, Editor } from "./editable";
import { saleDated, setSalePrice } from "./sale-edits";
import { changeProduct } from "./save";

/** What is left out stays as it is. Null empties a cell. */
export interface VariantChanges extends Partial<VariantCells> {
  id: number;
  /** In the product's main sale. */
  salePrice?: Kobo | null;
  /** Null has it share the product's count. */
  stock?: number | null;
}

function setPrices(
  product: EditableProduct,
  variant: EditableVariant,
  typed: VariantChanges,
  row: string,
) {
  const sale = mainSale(product.sales) ?? saleDated(product, UNDATED);
  const { salePrice = sale.prices[variant.id] ?? null } = typed;
  if (variant.price !== null) {
    setSalePrice(sale, variant.id, { price: variant.price, salePrice }, `${row}.salePrice`);
  } else if (salePrice !== null) {
    throw new Refusal("A discount price needs a price beside it", { field: `${row}.price` });
  }
}

function requireOwnBarcode(
  product: EditableProduct,
  id: number,
  barcode: string,
  field: string,
): void {
  const twin = product.variants.find((one) => one.id !== id && one.barcode === barcode);
  const owner = twin
    ? nameWithChoice(product.name, twin.choice)
    : otherWithBarcode(barcode, product.id);
  if (owner) throw new Refusal(`${owner} already has this barcode`, { field });
}

export function editVariants(productId: number, rows: VariantChanges[], editor: Editor): void {
  changeProduct(productId, editor, (product) => {
    rows.forEach((typed, index) => {
      const { id, salePrice, stock, ...cells } = typed;
      const variant = product.variants.find((one) => one.id === id);
      if (!variant) {
        if (Object.keys(given(typed)).length === 1) return;
        throw new Refusal("The product's options have changed. Reload the page.", {
          kind: "conflict",
        });
      }
      Object.assign(variant, given(cells));
      if (stock !== undefined && (stock !== null || variant.count !== null))
        variant.newCount = stock;
      if (salePrice !== undefined || cells.price !== undefined) {
        setPrices(product, variant, typed, `variants[${index}]`);
      }
    });
    rows.forEach(({ id, barcode }, index) => {
      if (barcode) requireOwnBarcode(product, id, barcode, `variants[${index}].barcode`);
    });
  });
}
