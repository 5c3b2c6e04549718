import fc from "fast-check";
import { setExpiryMargin, writeOff } from "~/domain/batches/expiry";
import { liftRecall, recallBatch } from "~/domain/batches/recall";
import { linesToPack, repack } from "~/domain/batches/repack";
import { DAY } from "~/lib/clock";
import { aBatch, afterDays } from "../../../support/batches";
import { letTimePass } from "../../../support/shop";
import { choice, pick, rows } from "../world";

function supply({ supplied }, item, change) {
  supplied.set(item, supplied.get(item) + change);
}

const onBatch = (act) => (world, choices) => {
  const batch = pick(world.batches, choices.batch);
  if (batch) act(world, batch, choices);
};

export const BATCHING = {
  receiveBatch: {
    weight: 3,
    takes: { product: choice, quantity: fc.integer({ min: 1, max: 3 }), days: fc.nat(4) },
    run(world, { product, quantity, days }) {
      const { stockItemId: item, id: productId } = pick(world.products, product);
      const fields = { number: `B${world.batches.length}`, quantity, days };
      const id = aBatch({ id: productId, stockItemId: item }, world.owner, fields);
      world.batches.push({ id, item, expiresAt: afterDays(days), recalled: false });
      supply(world, item, quantity);
    },
  },

  recall: {
    takes: { batch: choice },
    run: onBatch(({ owner }, batch) => {
      (batch.recalled ? liftRecall : recallBatch)(batch.id, owner.id);
      batch.recalled = !batch.recalled;
    }),
  },

  writeOff: {
    takes: { batch: choice },
    run: onBatch((world, { id, item }) => supply(world, item, -writeOff(id, world.owner.id))),
  },

  setMargin: {
    takes: { days: fc.nat(2) },
    run(world, { days }) {
      setExpiryMargin(days, world.owner.id);
      world.marginDays = days;
    },
  },

  waitADay: { takes: {}, run: () => letTimePass(DAY) },

  /** Asks for any batch at all, so that the shop has stopped and foreign ones to refuse. */
  repack: {
    weight: 2,
    takes: { order: choice, batch: choice },
    run: onBatch(({ owner }, batch, { order }) => {
      const waiting = rows("SELECT id FROM orders WHERE status = 'processing' ORDER BY rowid");
      const orderId = pick(waiting, order)?.id;
      const [line] = orderId ? linesToPack(orderId) : [];
      if (!line) return;
      const portions = [{ batchId: batch.id, quantity: line.units }];
      repack(orderId, [{ id: line.id, portions }], owner.id);
    }),
  },
};
