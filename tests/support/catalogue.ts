import { editVariants } from "~/domain/catalogue/editing/grid";
import { reshape } from "~/domain/catalogue/editing/reshape";
import { changeProduct } from "~/domain/catalogue/editing/save";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { NO_ACTOR } from "~/lib/audit";
import { mainSale, SHARED_PRICE, UNDATED } from "~/lib/catalogue/sale-prices";

const QUIETLY = { actorId: NO_ACTOR, inBulk: true };

/** Sets a product's stored fields as they are given, with its main sale's price and dates. */
export function setFields(product, { options, salePrice, saleStartsAt, saleEndsAt, ...fields }) {
  Object.assign(product, fields);
  if (options) reshape(product, options);
  if ([salePrice, saleStartsAt, saleEndsAt].every((value) => value === undefined)) return;

  if (!mainSale(product.sales)) product.sales = [{ ...UNDATED, prices: {} }];
  const sale = mainSale(product.sales);
  if (salePrice) sale.prices[SHARED_PRICE] = salePrice;
  if (salePrice === null) Reflect.deleteProperty(sale.prices, SHARED_PRICE);
  if (saleStartsAt !== undefined) sale.saleStartsAt = saleStartsAt;
  if (saleEndsAt !== undefined) sale.saleEndsAt = saleEndsAt;
}

export function updateProduct(id, fields) {
  changeProduct(id, QUIETLY, (product) => setFields(product, fields));
}

export function updateVariant(id, cells) {
  editVariants(pricedVariant(id).productId, [{ id, ...cells }], QUIETLY);
}
