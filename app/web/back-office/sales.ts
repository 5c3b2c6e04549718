import { readProduct, pricesOf } from "~/domain/catalogue/editing/editable";
import { removeSale, addSale } from "~/domain/catalogue/editing/sale-edits";
import { changeProduct } from "~/domain/catalogue/editing/save";
import { type SaleOnShow, priceTag, overlap, datesOf, isSaleOn } from "~/lib/catalogue/sale-prices";
import { endSaleSchema, newSaleSchema } from "~/lib/schemas/product-form";
import { readForm, parseOrRefuse, handleForm } from "../forms";
import { actThenReturn, redirectWithNotice } from "../notices";

/** A product's sales, as its Prices page lists them. */
export function salesOnShow(productId: number): SaleOnShow[] {
  const product = readProduct(productId);
  return product.sales.map((sale, id) => {
    const prices = product.variants.flatMap((variant) => {
      const { price, originalPrice } = priceTag(pricesOf(product, variant, sale));
      return originalPrice === null ? [] : price;
    });
    const isOverlapped = product.sales.some((other) => other !== sale && overlap(other, sale));
    const range =
      prices.length > 0 ? { lowest: Math.min(...prices), highest: Math.max(...prices) } : null;
    return { id, ...datesOf(sale), isOn: isSaleOn(sale), isOverlapped, range };
  });
}

export async function handleSaleForm(request: Request, productId: number, actorId: number) {
  const form = await readForm(request);
  const page = `/admin/products/${productId}/prices`;
  if (form.get("intent") === "end") {
    return actThenReturn(page, () => {
      const dates = parseOrRefuse(form, endSaleSchema);
      changeProduct(productId, { actorId }, (product) => removeSale(product, dates));
      return "Sale removed";
    });
  }
  return handleForm(form, newSaleSchema, ({ given, dates }) => {
    changeProduct(productId, { actorId }, (product) => addSale(product, given, dates));
    return redirectWithNotice(page, "success", "Sale added");
  });
}
