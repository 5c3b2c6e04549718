import { transaction } from "~/db/connection";
import type { Order, OrderLine } from "~/lib/orders/order";
import { existing, Refusal } from "~/lib/refusal";
import { addToCart } from "../cart/changes";
import { updateOrder } from "./records";
import { findOwnOrder } from "./view";

/** One of the buyer's orders, as My Orders lists them: a checkout is not yet one. */
export function findPlacedOrder(userId: number, id: string): Order | undefined {
  const order = findOwnOrder(userId, id);
  return order?.status === "checkout" ? undefined : order;
}

/** A buyer's "delete". The shop still has the order, and still delivers it. */
export function hideOrder(userId: number, id: string): void {
  transaction(() => {
    existing(findPlacedOrder(userId, id), "Order");
    updateOrder(id, { hidden: true }, "The buyer removed it from their own list", userId);
  });
}

/** Puts an order's lines in the cart at today's prices, and answers with those that would not go. */
export function buyAgain(userId: number, id: string): OrderLine[] {
  return transaction(() => {
    const leftOut: OrderLine[] = [];
    for (const line of existing(findPlacedOrder(userId, id), "Order").lines) {
      try {
        addToCart({ userId }, line);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        leftOut.push(line);
      }
    }
    return leftOut;
  });
}
