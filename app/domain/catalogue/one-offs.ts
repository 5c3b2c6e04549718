import { and, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { products, variants } from "~/db/schema";
import { inserter } from "~/db/statements";
import { NO_ACTOR } from "~/lib/audit";
import { now } from "~/lib/clock";
import type { OneOff } from "~/lib/orders/entry";
import { sha256 } from "../random";
import { openStockItem } from "../stock/ledger";

// Something sold by a typed name and price, such as gift wrap. Every order line needs a variant,
// so each name gets a product that is archived from the start, and each price a variant of that.

const addProduct = inserter(products);
const addVariant = inserter(variants);

function productFor({ name, price }: OneOff) {
  // No other slug has a colon, so none can be mistaken for one of these.
  const slug = `one-off:${sha256(name.toLowerCase())}`;
  const { id, stockItemId } = products;
  const known = db.select({ id, stockItemId }).from(products).where(eq(products.slug, slug)).get();
  if (known) return known;

  const product = { slug, name, price, stockItemId: openStockItem(0, NO_ACTOR) };
  return { ...product, id: addProduct({ ...product, isOneOff: true, archivedAt: now() }) };
}

/** The id of the variant that stands for this name at this price. The caller holds a transaction. */
export function oneOffVariant(item: OneOff): number {
  const { id: productId, stockItemId } = productFor(item);
  const { price } = item;
  const isSame = and(eq(variants.productId, productId), eq(variants.price, price));
  const known = db.select({ id: variants.id }).from(variants).where(isSame).get();
  return known?.id ?? addVariant({ productId, stockItemId, price, choice: {}, archived: true });
}
