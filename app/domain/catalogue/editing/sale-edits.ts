import type { Prices } from "~/lib/catalogue/products";
import {
  datesOf,
  haveSameDates,
  isSaleAhead,
  isSaleOn,
  mainSale,
  SHARED_PRICE,
  UNDATED,
  type Sale,
  type SaleDates,
} from "~/lib/catalogue/sale-prices";
import { type Kobo, percentOf, formatNaira, KOBO_PER_NAIRA, typedNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { type EditableProduct, regularPrices } from "./editable";

export type SalePrice = { price: Kobo } | { percentOff: number };

const salePriceOf = (given: SalePrice, price: Kobo) =>
  "price" in given ? given.price : percentOf(price, 100 - given.percentOff);

/** The product's sale with these dates, which is added if it has none. */
export function saleDated(product: EditableProduct, dates: SaleDates): Sale {
  const known = product.sales.find((sale) => haveSameDates(sale, dates));
  if (known) return known;
  const sale = { ...datesOf(dates), prices: {} };
  product.sales.push(sale);
  return sale;
}

export function removeSale(product: EditableProduct, dates: SaleDates): void {
  product.sales = product.sales.filter((sale) => !haveSameDates(sale, dates));
}

export const dropPrice = (sale: Sale, key: number) => void Reflect.deleteProperty(sale.prices, key);

/** A sale price that equals the regular one is no sale. */
export function setSalePrice(
  sale: Sale,
  key: number,
  { price, salePrice }: Prices,
  field: string,
): void {
  if (salePrice !== null && salePrice > price) {
    throw new Refusal("Discount price must be lower than the price", { field });
  }
  if (salePrice === null || salePrice === price) dropPrice(sale, key);
  else sale.prices[key] = salePrice;
}

/**
 * The sale that these dates mean, where a form or a file has room for only one. They are new dates
 * for the main sale, unless that is on now and they describe a later one.
 */
export function saleMeant(product: EditableProduct, dates: SaleDates, isNewPrice: boolean): Sale {
  const main = mainSale(product.sales);
  if (!main || product.sales.some((sale) => haveSameDates(sale, dates)))
    return saleDated(product, dates);
  const isAnother =
    isSaleOn(main) && isSaleAhead(dates) && (isNewPrice || dates.saleEndsAt !== main.saleEndsAt);
  return isAnother ? saleDated(product, dates) : Object.assign(main, datesOf(dates));
}

/** With `dates`, as a form shows the main sale. Without, it speaks of what is charged now. */
export function setSale(
  product: EditableProduct,
  given: SalePrice | null,
  dates?: SaleDates,
): void {
  const main = mainSale(product.sales);
  const oldPrice = main?.prices[SHARED_PRICE] ?? null;
  const salePrice = given && salePriceOf(given, product.price);
  const prices = { price: product.price, salePrice };

  if (!dates) {
    for (const sale of product.sales.filter(isSaleOn)) dropPrice(sale, SHARED_PRICE);
    const sale = main && isSaleOn(main) ? main : saleDated(product, UNDATED);
    setSalePrice(sale, SHARED_PRICE, prices, "salePrice");
    if (Object.keys(sale.prices).length === 0) removeSale(product, sale);
    return;
  }
  // Variants' own sale prices go too. Left without dates, they would be charged at once and for ever.
  const isCleared = given === null && (oldPrice !== null || haveSameDates(dates, UNDATED));
  if (isCleared) return main && removeSale(product, main);
  setSalePrice(
    saleMeant(product, dates, salePrice !== oldPrice),
    SHARED_PRICE,
    prices,
    "salePrice",
  );
}

/** After the regular price has changed, the sale on show must still be below it. */
export function requireSaleBelowPrice(product: EditableProduct): void {
  const main = mainSale(product.sales);
  const salePrice = main?.prices[SHARED_PRICE] ?? null;
  if (main) setSalePrice(main, SHARED_PRICE, { price: product.price, salePrice }, "salePrice");
}

/** A price is for the variants that share the product's. A percent comes off every variant's. */
export function addSale(product: EditableProduct, given: SalePrice, dates: SaleDates): void {
  const all = regularPrices(product);
  if ("price" in given && product.variants.some(({ price }) => price !== null)) {
    throw new Refusal("Some variants have their own price, so give a percent off, such as 20%", {
      field: "off",
    });
  }
  if ("price" in given && given.price >= product.price) {
    throw new Refusal(`A sale price must be below ${formatNaira(product.price)}`, { field: "off" });
  }
  if ("price" in given && given.price < 100 * KOBO_PER_NAIRA && given.price * 5 < product.price) {
    const figure = typedNaira(given.price);
    throw new Refusal(`That would sell it for ₦${figure}. For a percent off, type ${figure}%.`, {
      field: "off",
    });
  }
  const sale = saleDated(product, dates);
  for (const { key, price } of all)
    setSalePrice(sale, key, { price, salePrice: salePriceOf(given, price) }, "off");
}
