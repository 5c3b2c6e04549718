import { transaction } from "~/db/connection";
import { UNDATED, priceKey } from "~/lib/catalogue/sale-prices";
import { percentOf, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { saleDated } from "../catalogue/editing/sale-edits";
import { changeProduct } from "../catalogue/editing/save";
import { pricedVariants } from "../catalogue/priced-variants";
import { countsOf, getBatch } from "./records";

/** Cuts the price of the variants that a batch supplies. One that is cheaper already stays so. */
export function putOnSale(batchId: number, percent: number, actorId: number): void {
  transaction(() => {
    const { productId, number, state } = getBatch(batchId);
    if (state !== "good") throw new Refusal(`Batch ${number} cannot be sold`, { kind: "conflict" });

    const items = countsOf(batchId).map((count) => count.stockItemId);
    const cut = (price: Kobo) => percentOf(price, 100 - percent);
    const dearer = pricedVariants(productId)
      .filter(({ stockItemId }) => items.includes(stockItemId))
      .filter(({ price, originalPrice }) => price > cut(originalPrice ?? price))
      .map(({ variantId }) => variantId);

    changeProduct(productId, { actorId }, (product) => {
      if (dearer.length === 0) {
        throw new Refusal(`${product.name} already sells at that price or less`, {
          kind: "conflict",
        });
      }
      const { prices } = saleDated(product, UNDATED);
      for (const variant of product.variants.filter(({ id }) => dearer.includes(id))) {
        prices[priceKey(variant)] = cut(variant.price ?? product.price);
      }
    });
  });
}
