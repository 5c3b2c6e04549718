import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products, variants } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { audit } from "../audit-log";
import { onHand, type Movement } from "./ledger";

const ownerOf = prepared(() =>
  db
    .select({
      id: products.id,
      name: products.name,
      sharedItemId: products.stockItemId,
      choice: variants.choice,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(eq(variants.stockItemId, sql.placeholder("stockItemId")))
    .prepare(),
);

/** Logs a movement that a person has just made. Sales and returns are in their orders' history. */
export function auditStock({ stockItemId, change, reason, note, actorId }: Movement): void {
  if (change === 0) return;
  const owner = ownerOf().get({ stockItemId });
  const choice = !owner || owner.sharedItemId === stockItemId ? {} : owner.choice;
  const name = nameWithChoice(owner?.name ?? "Unused stock", choice);
  const count = onHand(stockItemId);
  audit({
    topic: "stock",
    message: `${name}: ${count - change} → ${count} (${note ? `${reason}: ${note}` : reason})`,
    path: owner && `/admin/products/${owner.id}/stock`,
    actorId,
  });
}
