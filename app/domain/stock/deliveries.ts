import { transaction } from "~/db/connection";
import type { Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { receiveBatch } from "../batches/receive";
import { editVariants } from "../catalogue/editing/grid";
import { variantsOf } from "../catalogue/variants";
import { moveByHand, wasSentTwice, type CountedBy } from "./counts";
import { productOfStockItem } from "./sheet";

export interface DeliveredRow {
  /** Of the stock item. */
  id: number;
  quantity: number;
  /** Of one unit. */
  cost?: Kobo;
  batch?: { number: string; expiresAt: number };
}

/** The latest cost stands for all of a count's units, where they have no batch to keep their own. */
function setCost(productId: number, { id, cost }: DeliveredRow, { actorId }: CountedBy): void {
  const drawing = variantsOf(productId).filter(({ stockItemId }) => stockItemId === id);
  if (new Set(drawing.map((variant) => variant.cost)).size > 1) {
    throw new Refusal(
      "Its variants share a count and have different costs. Change those under Variants.",
      { field: "cost" },
    );
  }
  editVariants(
    productId,
    drawing.map((variant) => ({ id: variant.id, cost })),
    { actorId },
  );
}

function receiveRow(row: DeliveredRow, { actorId }: CountedBy): void {
  const { id: stockItemId, quantity, cost, batch } = row;
  const productId = productOfStockItem(stockItemId, "quantity");
  if (batch)
    return void receiveBatch({ ...batch, productId, stockItemId, quantity, cost }, { actorId });

  moveByHand({ stockItemId, change: quantity, reason: "received", actorId });
  if (cost !== undefined) setCost(productId, row, { actorId });
}

/** Stores all of a delivery or none of it. Answers false if this form has been sent before. */
export function receiveDelivery(rows: DeliveredRow[], by: CountedBy): boolean {
  return transaction(() => {
    const repeats = rows.filter(({ id, quantity }) =>
      wasSentTwice({ stockItemId: id }, "received", quantity, by),
    );
    if (repeats.length === rows.length) return false;

    for (const row of rows) {
      try {
        if (repeats.includes(row)) {
          throw new Refusal(
            `You have received ${row.quantity} of this since the page opened. Empty the row and save. If more came, enter them afterwards.`,
            { kind: "conflict" },
          );
        }
        receiveRow(row, by);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new Refusal(error.message, {
          kind: error.kind,
          field: `rows.i${row.id}.${error.field ?? "quantity"}`,
        });
      }
    }
    return true;
  });
}
