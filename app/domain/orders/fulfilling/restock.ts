import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderLines } from "~/db/schema";
import { stillOut } from "../../batches/sold";
import { pricedVariant } from "../../catalogue/priced-variants";
import { drawFrom, moveStock } from "../../stock/ledger";
import { recordEvent, type OrderLineRow } from "../records";

interface Cause {
  orderId: string;
  reason: "cancellation" | "return";
  actorId?: number;
}

/** Puts sold units back in their batches, leaving out any that are back already. */
export function restock(returns: { line: OrderLineRow; units: number }[], cause: Cause): void {
  for (const { line, units } of returns) {
    const change = Math.min(units, line.quantity - line.restocked);
    if (change <= 0) continue;

    // The variant's count of today, which the owner may have split off since the sale.
    const { stockItemId } = pricedVariant(line.variantId);
    for (const { batchId, quantity } of drawFrom(stillOut(line), change)) {
      moveStock({ ...cause, stockItemId, batchId, orderLineId: line.id, change: quantity });
    }
    db.update(orderLines)
      .set({ restocked: line.restocked + change })
      .where(eq(orderLines.id, line.id))
      .run();
    recordEvent(cause.orderId, `${change} × ${line.name} put back in stock`, cause.actorId);
  }
}
