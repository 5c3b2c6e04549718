import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { batches } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { existing, Refusal } from "~/lib/refusal";
import type { LineToPack } from "~/lib/stock/batches";
import { pricedVariant } from "../catalogue/priced-variants";
import {
  orderLineRows,
  orderRow,
  placedOrderRow,
  recordEvent,
  type OrderLineRow,
} from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { moveStock, stockByBatch, unitsIn, type BatchUnits } from "../stock/ledger";
import { batchState } from "../stock/sellable";
import { costFromBatches, stillOut } from "./sold";

const unitsOf = (portions: BatchUnits[], batchId: number | null) =>
  unitsIn(portions.filter((portion) => portion.batchId === batchId));

/** What the pack says. Staff read it, so it has no cost. */
function labelOf(batchId: number) {
  const label = { number: batches.number, expiresAt: batches.expiresAt, state: batchState };
  return existing(db.select(label).from(batches).where(eq(batches.id, batchId)).get(), "Batch");
}

function choicesFor(line: OrderLineRow): LineToPack["choices"] {
  const packed = stillOut(line);
  const { good, unbatched } = stockByBatch(pricedVariant(line.variantId).stockItemId);
  const shelf = unbatched.quantity > 0 ? [...good, unbatched] : good;

  return [...new Set([...packed, ...shelf].map(({ batchId }) => batchId))].map((batchId) => ({
    batchId,
    batch: batchId === null ? null : labelOf(batchId),
    packed: unitsOf(packed, batchId),
    onShelf: unitsOf(shelf, batchId),
  }));
}

function linesWaiting(orderId: string): OrderLineRow[] {
  const { toPack } = orderRow(orderId);
  return orderLineRows(orderId).filter((line) => line.parcel === toPack);
}

/** The lines of an order that have anything to do with batches. */
export function linesToPack(orderId: string): LineToPack[] {
  return linesWaiting(orderId)
    .map((line) => ({
      id: line.id,
      name: nameWithChoice(line.name, line.choice),
      units: line.quantity - line.restocked,
      choices: choicesFor(line),
    }))
    .filter(({ units, choices }) => units > 0 && choices.some(({ batch }) => batch));
}

/** Records what is really in the parcel. What it replaces goes back to its batch. */
export function repack(
  orderId: string,
  lines: { id: number; portions: BatchUnits[] }[],
  actorId: number,
): void {
  transaction(() => {
    if (placedOrderRow(orderId).toPack === null) {
      throw new Refusal("Batches can be corrected only until the order ships", {
        kind: "conflict",
      });
    }
    const rows = new Map(linesWaiting(orderId).map((line) => [line.id, line]));
    for (const { id, portions } of lines) {
      repackLine(existing(rows.get(id), "Item"), portions, actorId);
    }
    recalculate(orderId);
  });
}

function repackLine(line: OrderLineRow, portions: BatchUnits[], actorId: number): void {
  const units = line.quantity - line.restocked;
  if (unitsIn(portions) !== units) {
    throw new Refusal(`The units of ${line.name} must add up to ${units}`);
  }

  const choices = choicesFor(line).map((choice) => ({
    ...choice,
    quantity: unitsOf(portions, choice.batchId),
  }));
  if (unitsIn(choices) < units || choices.some((one) => one.quantity > one.packed + one.onShelf)) {
    throw new Refusal(`That batch of ${line.name} has too few that can be sold`, {
      kind: "conflict",
    });
  }
  if (choices.every(({ quantity, packed }) => quantity === packed)) return;

  const { stockItemId, cost } = pricedVariant(line.variantId);
  const cause = { stockItemId, orderId: line.orderId, orderLineId: line.id, actorId };
  for (const { batchId, packed, quantity } of choices) {
    moveStock({ ...cause, reason: "rebatched", batchId, change: packed - quantity });
  }
  if (cost === null && line.restocked === 0) costFromBatches(line.id);

  const contents = choices
    .filter(({ quantity }) => quantity > 0)
    .map(
      ({ batch, quantity }) => `${quantity} from ${batch ? `batch ${batch.number}` : "no batch"}`,
    );
  recordEvent(line.orderId, `${line.name} repacked: ${contents.join(", ")}`, actorId);
}
