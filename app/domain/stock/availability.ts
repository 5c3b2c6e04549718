import { and, eq, gt, sql, sum } from "drizzle-orm";
import { db } from "~/db/connection";
import { stockHolds } from "~/db/schema";
import { nameWithChoice, type Choice } from "~/lib/catalogue/products";
import { now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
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

/** How much of an item is set aside for customers who are paying now. */
export function heldOf(stockItemId: number): number {
  const live = and(eq(stockHolds.stockItemId, stockItemId), gt(stockHolds.expiresAt, now()));
  const held = db
    .select({ quantity: sum(stockHolds.quantity) })
    .from(stockHolds)
    .where(live)
    .get();
  return Number(held?.quantity ?? 0);
}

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

interface ShortLine {
  name: string;
  choice: Choice;
  sellable: number;
  available: number;
}

/** There is not enough of an item. `summary` is the part that programs may compare. */
export class Shortage extends Refusal {
  readonly summary: string;

  constructor(line: ShortLine) {
    const summary = line.sellable === 0 ? "Out of stock" : "Exceeds available inventory";
    super(`${summary}: ${whatIsLeft(line)}`);
    this.summary = summary;
  }
}

function whatIsLeft(line: ShortLine): string {
  const item = nameWithChoice(line.name, line.choice);
  if (line.sellable === 0) return item;
  if (line.available === 0) return `another buyer is paying for the last of ${item}`;
  return `we have only ${line.available} of ${item}`;
}
