import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { formatDate } from "~/lib/dates";
import { percentOf, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { editProduct } from "../catalogue/editing";
import { auditingPrices } from "../catalogue/price-audit";
import { pricedVariant } from "../catalogue/priced-variants";
import { getProduct } from "../catalogue/products";
import { updateVariants, variantsOf } from "../catalogue/variants";
import { countsOf, getBatch } from "./records";

/** Cuts the price of the variants that a batch supplies. One that is cheaper already stays so. */
export function putOnSale(batchId: number, percent: number, actorId: number): void {
  transaction(() => {
    const { productId, number, state } = getBatch(batchId);
    if (state !== "good") throw new Refusal(`Batch ${number} cannot be sold`, { kind: "conflict" });

    const product = getProduct(productId);
    // A product has one sale, so this cut would replace the planned one and wait for its date.
    if (product.saleStartsAt !== null && product.saleStartsAt > now()) {
      throw new Refusal(
        `${product.name} has a sale planned for ${formatDate(product.saleStartsAt)}. Change that on its form first.`,
        { kind: "conflict" },
      );
    }

    const items = countsOf(batchId).map((count) => count.stockItemId);
    const cut = (price: Kobo | null) => percentOf(price ?? product.price, 100 - percent);
    const dearer = variantsOf(productId).filter(
      ({ id, stockItemId, price }) =>
        items.includes(stockItemId) && pricedVariant(id).price > cut(price),
    );
    if (dearer.length === 0) {
      throw new Refusal(`${product.name} already sells at that price or less`, {
        kind: "conflict",
      });
    }

    if (dearer.some(({ price }) => price === null)) {
      editProduct(productId, { sale: { percentOff: percent } }, { actorId });
    }
    const own = dearer.flatMap(({ id, price }) => (price ? [{ id, salePrice: cut(price) }] : []));
    auditingPrices(productId, actorId, () => updateVariants(productId, own));
  });
}
