import { eq, lte, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { products, variants } from "~/db/schema";
import { now } from "~/lib/clock";
import { indexPrices } from "./listing/index-product";

const due = prepared(() =>
  db
    .select({ id: products.id, saleEndsAt: products.saleEndsAt })
    .from(products)
    .where(lte(products.retagAt, sql.placeholder("now")))
    .prepare(),
);

const id = sql.placeholder("id");
const clearing = prepared(() => [
  db
    .update(products)
    .set({ salePrice: null, saleStartsAt: null, saleEndsAt: null })
    .where(eq(products.id, id))
    .prepare(),
  db.update(variants).set({ salePrice: null }).where(eq(variants.productId, id)).prepare(),
]);

/**
 * What is charged follows the clock by itself, but listings sort on a stored price. Call this
 * before reading that, or editing prices. A sale that is over is cleared, so no edit can revive it.
 */
export function catchUpWithSales(): void {
  if (!due().get({ now: now() })) return;
  transaction(() => {
    const rows = due().all({ now: now() });
    const over = rows.filter(({ saleEndsAt }) => saleEndsAt !== null && saleEndsAt <= now());
    for (const row of over) clearing().forEach((statement) => statement.run(row));
    indexPrices(rows.map((row) => row.id));
  });
}
