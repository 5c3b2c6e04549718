import { expect } from "vitest";
import { stockBreaches } from "~/domain/consistency";
import { onHand } from "~/domain/stock/ledger";
import { sum } from "~/lib/money";
import { rows } from "../world";

/** A checkout that was cancelled on being paid never took any stock. */
const SOLD_LINES = `
  SELECT stock_item_id AS item, quantity, restocked, status, shipped_at NOT NULL OR may_have_left AS hasLeft
  FROM order_lines JOIN orders ON orders.id = order_id JOIN variants ON variants.id = variant_id
  WHERE order_id IN (SELECT order_id FROM order_events WHERE message = 'Order placed')`;

export function checkStock({ supplied }) {
  expect(stockBreaches()).toEqual([]);
  const lines = rows(SOLD_LINES);

  for (const [item, count] of supplied) {
    const out = lines
      .filter((line) => line.item === item)
      .map((line) => line.quantity - line.restocked);
    expect(onHand(item)).toBeGreaterThanOrEqual(0);
    expect(onHand(item), "what was supplied, less what is with buyers").toBe(count - sum(out));
  }

  for (const { quantity, restocked, status, hasLeft } of lines) {
    expect(restocked).toBeLessThanOrEqual(quantity);
    if (status === "cancelled" && !hasLeft) expect(restocked).toBe(quantity);
  }
}
