import { describeChoice } from "~/lib/catalogue/products";
import { heldOf } from "../stock/availability";
import { onHand } from "../stock/ledger";
import type { ProductRow } from "./products";
import { variantsOf } from "./variants";

/** The counts that a product's variants draw on: the shared one first, if any still uses it. */
export function stockItemsOf(product: ProductRow) {
  const variants = variantsOf(product.id);
  const own = variants
    .filter(({ stockItemId }) => stockItemId !== product.stockItemId)
    .map(({ stockItemId, choice }) => ({
      id: stockItemId,
      label: describeChoice(choice) || product.name,
    }));
  const shared = { id: product.stockItemId, label: own.length > 0 ? "Shared stock" : product.name };

  return (own.length < variants.length ? [shared, ...own] : own).map((item) => ({
    ...item,
    onHand: onHand(item.id),
    held: heldOf(item.id),
  }));
}
