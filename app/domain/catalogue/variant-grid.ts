import { transaction } from "~/db/connection";
import { describeChoice } from "~/lib/catalogue/products";
import type { Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { setCount, type CountedBy } from "../stock/counts";
import { heldOf } from "../stock/history";
import { onHand, openStockItem } from "../stock/ledger";
import { auditStock } from "../stock/stock-audit";
import { lowerThan } from "./editing";
import { auditingPrices } from "./price-audit";
import { getProduct, type ProductRow } from "./products";
import { updateVariants, variantsOf, type VariantRow } from "./variants";

/** What is left out falls back on the product's own SKU, price or count. */
interface VariantCells {
  id: number;
  sku?: string;
  price?: Kobo;
  salePrice?: Kobo;
  cost?: Kobo;
  stock?: number;
}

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

export function saveVariantGrid(productId: number, grid: VariantCells[], editor: CountedBy): void {
  transaction(() => {
    const product = getProduct(productId);
    const stored = new Map(variantsOf(productId).map((variant) => [variant.id, variant]));

    const changes = grid.map((cells, index) => {
      const variant = stored.get(cells.id);
      if (!variant) {
        throw new Refusal("The product's options have changed. Reload the page.", {
          kind: "conflict",
        });
      }
      const { id, sku = null, cost = null } = cells;
      const stockItemId = stockItemFor(product, variant, cells.stock, editor);
      return { id, sku, cost, stockItemId, ...pricesFrom(cells, `variants[${index}]`) };
    });
    const { actorId } = editor;
    auditingPrices(productId, actorId, () => updateVariants(productId, changes));

    for (const { id, stockItemId } of changes) {
      const isNewCount = ![product.stockItemId, stored.get(id)?.stockItemId].includes(stockItemId);
      if (isNewCount)
        auditStock({ stockItemId, change: onHand(stockItemId), reason: "opening", actorId });
    }
  });
}

function pricesFrom({ price, salePrice }: VariantCells, row: string) {
  if (price !== undefined) {
    return { price, salePrice: lowerThan(price, salePrice ?? null, `${row}.salePrice`) };
  }
  if (salePrice !== undefined) {
    throw new Refusal("A discount price needs a price beside it", { field: `${row}.price` });
  }
  return { price: null, salePrice: null };
}

/** A figure gives the variant a count of its own, and an empty cell returns it to the shared one. */
function stockItemFor(
  product: ProductRow,
  variant: VariantRow,
  count: number | undefined,
  editor: CountedBy,
): number {
  const { stockItemId } = variant;
  const isShared = stockItemId === product.stockItemId;
  if (count === undefined) {
    if (!isShared) setCount(stockItemId, 0, { actorId: editor.actorId }, "Now shares stock");
    return product.stockItemId;
  }
  if (isShared) return openStockItem(count, editor.actorId);

  setCount(stockItemId, count, editor);
  return stockItemId;
}
