import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { orderLines, products } from "~/db/schema";
import { inserter } from "~/db/statements";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { nameWithChoice } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { costFromBatches, stillOut } from "../batches/sold";
import { priceLines, type LineInput, type PricedLine } from "../cart/carts";
import { pricedVariant } from "../catalogue/priced-variants";
import { firstShortLine, NO_CART } from "../stock/availability";
import { drawFrom, moveStock } from "../stock/ledger";
import { recordEvent, type OrderLineRow } from "./records";
import { forgetLineRow } from "./standing/report-rows";

// An order's lines and the stock that follows them. The caller recalculates the order afterwards.

const insertLine = inserter(orderLines);

export const describeUnits = (
  { name, choice }: Pick<OrderLineRow, "name" | "choice">,
  units: number,
) => `${units} × ${nameWithChoice(name, choice)}`;

type Extras = Pick<typeof orderLines.$inferInsert, "discountShare" | "parcel" | "creditId">;

/** Stores a copy of what is being bought, and answers with the line's id. */
export function addLine(orderId: string, line: PricedLine, extras: Extras): number {
  const { productId, variantId, name, choice, sku, picture, price, cost, quantity } = line;
  const copy = { productId, variantId, name, choice, sku, picture, price, cost, quantity };
  return insertLine({ orderId, ...copy, isOneOff: line.isOneOff, ...extras });
}

export function updateLine(id: number, changes: Partial<OrderLineRow>): void {
  db.update(orderLines).set(changes).where(eq(orderLines.id, id)).run();
}

/** Staff asked for more of a variant than can be sold. */
export class ShortOfStock extends Refusal {
  readonly variantId: number;

  constructor({ variantId, name, choice, available }: PricedLine) {
    super(`Only ${available} of ${nameWithChoice(name, choice)} in stock`);
    this.variantId = variantId;
  }
}

/** Today's prices for units that staff are putting in an order, if the shop can supply them. */
export function supplyLines(wanted: LineInput[]): PricedLine[] {
  const lines = priceLines(wanted, NO_CART);
  const stocked = lines.filter(({ isOneOff }) => !isOneOff);
  const withdrawn = stocked.find((line) => line.withdrawn);
  if (withdrawn) throw new Refusal(`${withdrawn.name} is no longer sold`, { kind: "missing" });
  const short = firstShortLine(stocked);
  if (short) throw new ShortOfStock(short);
  return lines;
}

const addUnitsSold = prepared(() =>
  db
    .update(products)
    .set({ unitsSold: sql`${products.unitsSold} + ${sql.placeholder("units")}` })
    .where(eq(products.id, sql.placeholder("productId")))
    .prepare(),
);

export function countUnitsSold(productId: number, units: number): void {
  addUnitsSold().run({ productId, units });
}

type Sold = Pick<OrderLineRow, "id" | "orderId" | "productId" | "variantId">;

/** Takes a line's units out of stock, earliest expiry first. Its quantity already includes them. */
export function sellUnits(line: Sold, units: number): void {
  const { stockItemId, cost, expiresAt, isOneOff } = pricedVariant(line.variantId);
  countUnitsSold(line.productId, units);
  if (isOneOff) return;

  const { id: orderLineId, orderId } = line;
  moveStock({
    stockItemId,
    change: -units,
    reason: "sale",
    orderId,
    orderLineId,
    actorId: NO_ACTOR,
  });
  const isFromBatch = expiresAt !== null;
  if (cost === null && isFromBatch) costFromBatches(orderLineId);
}

interface Cause {
  reason: "cancellation" | "taken-off" | "return";
  actorId: ActorId;
}

function putBack(line: OrderLineRow, units: number, cause: Cause): void {
  // The variant's count of today, which the owner may have split off since the sale.
  const { stockItemId } = pricedVariant(line.variantId);
  const { id: orderLineId, orderId } = line;
  for (const { batchId, quantity } of drawFrom(stillOut(line), units)) {
    moveStock({ ...cause, stockItemId, batchId, orderId, orderLineId, change: quantity });
  }
}

/** Puts sold units back in their batches, leaving out any that are back already. */
export function restock(line: OrderLineRow, units: number, cause: Cause): void {
  const change = Math.min(units, line.quantity - line.restocked);
  if (change <= 0 || line.isOneOff) return;

  putBack(line, change, cause);
  updateLine(line.id, { restocked: line.restocked + change });
  recordEvent(line.orderId, `${change} × ${line.name} put back in stock`, cause.actorId);
}

/** Takes units that have not left off the invoice and back to stock, as if never ordered. */
export function unsellUnits(line: OrderLineRow, units: number, actorId: ActorId): void {
  if (!line.isOneOff) putBack(line, units, { reason: "taken-off", actorId });
  countUnitsSold(line.productId, -units);
  if (units < line.quantity) return updateLine(line.id, { quantity: line.quantity - units });

  forgetLineRow(line.id);
  db.delete(orderLines).where(eq(orderLines.id, line.id)).run();
}
