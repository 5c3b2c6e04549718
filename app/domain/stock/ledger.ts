import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { stockItems, stockMovements } from "~/db/schema";
import { existing, Refusal } from "~/lib/refusal";

export type Movement = Omit<typeof stockMovements.$inferInsert, "id" | "createdAt">;

export function onHand(stockItemId: number): number {
  const item = db.select().from(stockItems).where(eq(stockItems.id, stockItemId)).get();
  return existing(item, "Stock item").onHand;
}

/** The only way in which stock changes. */
export function moveStock(movement: Movement): void {
  if (movement.change === 0) return;
  transaction(() => {
    const count = onHand(movement.stockItemId);
    if (count + movement.change < 0) {
      throw new Refusal(`Only ${count} in stock`, { kind: "conflict" });
    }
    db.insert(stockMovements).values(movement).run();
  });
}

export function openStockItem(count: number, actorId?: number): number {
  const { id } = db.insert(stockItems).values({ onHand: 0 }).returning().get();
  moveStock({ stockItemId: id, change: count, reason: "opening", actorId });
  return id;
}
