import { expect } from "vitest";
import { customersOf } from "~/domain/batches/recall";
import { getBatch } from "~/domain/batches/records";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { DAY } from "~/lib/clock";
import { sum } from "~/lib/money";
import { rows } from "../world";

const NEW_MOVEMENTS = `
  SELECT stock_movements.id, stock_item_id AS item, batch_id AS batchId, change, reason,
    order_id AS orderId, stock_movements.created_at AS at, shipped_at IS NOT NULL AS hasLeft
  FROM stock_movements LEFT JOIN orders ON orders.id = order_id
  WHERE stock_movements.id > ? ORDER BY stock_movements.id`;

const add = (tally, key, change) => tally.set(key, (tally.get(key) ?? 0) + change);

const canSell = ({ marginDays }, { recalled, expiresAt }, at) =>
  !recalled && at + marginDays * DAY < expiresAt;

/** Judges a movement by the model as it stood, then takes it into the model. */
function replay(world, { item, batchId, change, reason, orderId, at, hasLeft }) {
  const { batches, seen } = world;
  const batch = batches.find(({ id }) => id === batchId);

  if (batch && orderId && change < 0 && reason !== "return") {
    expect(canSell(world, batch, at), "nothing expired or recalled is sold").toBe(true);
    expect(batch.item).toBe(item);
  }
  if (reason === "sale") {
    const stocked = batches.filter((one) => one.item === item && seen.shelf.get(one.id) > 0);
    const dates = stocked.filter((one) => canSell(world, one, at)).map((one) => one.expiresAt);
    expect(batch?.expiresAt ?? Infinity, "earliest expiry first").toBe(Math.min(...dates));
    if (dates.length < stocked.length) seen.outcomes.add("stopped batch passed over");
  }

  add(seen.shelf, batchId ?? `none of ${item}`, change);
  if (!orderId) return;
  add(seen.out, `${orderId} ${batchId}`, -change);
  expect(seen.out.get(`${orderId} ${batchId}`), "goes back to its batch").toBeGreaterThanOrEqual(0);
  if (!hasLeft || ["sale", "taken-off", "rebatched"].includes(reason))
    add(seen.sent, `${orderId} ${batchId}`, -change);
  if (batch && change > 0 && reason !== "rebatched") seen.outcomes.add("back in its batch");
}

function checkCounts(world) {
  const { products, batches, seen } = world;
  for (const { stockItemId, variantId } of products) {
    const own = batches.filter(({ item }) => item === stockItemId);
    const unitsOf = (some) => sum(some.map(({ id }) => getBatch(id).units));
    const unbatched = seen.shelf.get(`none of ${stockItemId}`);
    expect(unbatched).toBeGreaterThanOrEqual(0);
    expect(pricedVariant(variantId)).toMatchObject({
      onHand: unbatched + unitsOf(own),
      sellable: unbatched + unitsOf(own.filter((batch) => canSell(world, batch, Date.now()))),
    });
  }
}

/** Whoever holds a unit is listed. No one is who was never sent one, or sent everything back. */
function checkBuyers({ batches, seen }) {
  const orders = rows(`
    SELECT order_id AS id, sum(quantity - restocked) AS kept FROM order_lines GROUP BY order_id`);
  for (const batch of batches) {
    const listed = customersOf(batch.id).map(({ id }) => id);
    for (const { id, kept } of orders) {
      const key = `${id} ${batch.id}`;
      if (seen.out.get(key) > 0) expect(listed).toContain(id);
      else if (!seen.sent.get(key) || kept === 0) expect(listed).not.toContain(id);
    }
    if (batch.recalled && listed.length > 0) seen.outcomes.add("recalled from a buyer");
  }
}

export function checkBatches(world) {
  for (const movement of rows(NEW_MOVEMENTS, world.seen.lastMovement)) {
    replay(world, movement);
    world.seen.lastMovement = movement.id;
  }
  checkCounts(world);
  checkBuyers(world);
}
