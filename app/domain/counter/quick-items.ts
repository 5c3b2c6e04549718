import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import type { VariantSummary } from "~/lib/orders/entry";
import { isPublished } from "../catalogue/listing/cards";
import { searchVariants, variantSummary } from "../catalogue/variant-search";

const TILES = 8;
const ORDERS_LOOKED_AT = 300;

function soldMostLately(): VariantSummary[] {
  const ids = db.values<[number]>(sql`
    SELECT variant_id FROM (
      SELECT id FROM orders WHERE placed_at IS NOT NULL AND +status <> 'cancelled'
      ORDER BY placed_at DESC LIMIT ${ORDERS_LOOKED_AT}
    ) AS recent
    CROSS JOIN order_lines ON order_id = recent.id
    CROSS JOIN variants ON variants.id = variant_id AND NOT archived
    CROSS JOIN products ON products.id = variants.product_id AND ${isPublished}
    GROUP BY variant_id ORDER BY count(*) DESC, variant_id LIMIT ${2 * TILES}`);
  return ids.map(([id]) => variantSummary(id));
}

/** Best sellers that are in stock, as variants, so that one tap adds each. */
export function quickItems(): VariantSummary[] {
  const inStock = ({ available }: VariantSummary) => available > 0;
  const sold = soldMostLately().filter(inStock);
  const others = sold.length < TILES ? searchVariants("", 2 * TILES) : [];
  const all = [...sold, ...others.flatMap((variants) => variants.find(inStock) ?? [])];
  const distinct = new Map(all.map((variant) => [variant.variantId, variant]));
  // By name, so that a tile keeps its place from one sale to the next.
  return [...distinct.values()].slice(0, TILES).sort((a, b) => a.name.localeCompare(b.name));
}
