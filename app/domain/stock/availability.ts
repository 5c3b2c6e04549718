import { sql } from "drizzle-orm";
import { sellable } from "./sellable";

/** The cart id of someone who has no cart, and so no hold of their own. */
export const NO_CART = 0;

/**
 * What a customer can have of the joined stock item: what may be sold, less what others hold.
 * A query that uses it is given `cartId` and `now`.
 */
export const available = sql<number>`max(0, ${sellable} - coalesce((
  SELECT sum(quantity) FROM stock_holds
  WHERE stock_item_id = stock_items.id
    AND expires_at > ${sql.placeholder("now")}
    AND cart_id <> ${sql.placeholder("cartId")}
), 0))`;

export interface Demand {
  stockItemId: number;
  quantity: number;
}

/** Variants often share one count, so what they ask of it is added up. */
export function demandByItem(lines: Demand[]): Map<number, number> {
  const demand = new Map<number, number>();
  for (const { stockItemId, quantity } of lines) {
    demand.set(stockItemId, (demand.get(stockItemId) ?? 0) + quantity);
  }
  return demand;
}

/** The first line that cannot be supplied along with the others. */
export function firstShortLine<Line extends Demand & { available: number }>(
  lines: Line[],
): Line | undefined {
  const demand = demandByItem(lines);
  return lines.find((line) => (demand.get(line.stockItemId) ?? 0) > line.available);
}

export function shortageMessage(line: { sellable: number }): string {
  return line.sellable === 0 ? "Out of stock" : "Exceeds available inventory";
}
