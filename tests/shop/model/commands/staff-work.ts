import fc from "fast-check";
import { expect } from "vitest";
import { setAddress } from "~/domain/orders/fulfilling/address";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { enter, TYPED_ADDRESS } from "../../../support/counter";
import { ADDRESS } from "../../../support/samples";
import { choice, pick, rows } from "../world";

const TERMS = [
  { method: "cash", channel: "walk-in", handover: "taken" },
  { method: "on-delivery", ...TYPED_ADDRESS },
  { method: "paystack", discount: { percent: 12.5 } },
];

const waiting = () =>
  rows("SELECT id FROM orders WHERE status = 'processing' ORDER BY rowid").map(({ id }) => id);

/** By the model's own tally: an order that has had no refund, and holds a stopped batch. */
function mustStay({ batches, seen }, id) {
  const stopped = batches.filter(({ recalled, expiresAt }) => recalled || expiresAt <= Date.now());
  const refunds = rows("SELECT 1 FROM orders WHERE id = ? AND refunded > 0", id);
  return refunds.length === 0 && stopped.some((batch) => seen.out.get(`${id} ${batch.id}`) > 0);
}

export const STAFF_WORK = {
  takeOrder: {
    weight: 2,
    takes: { variant: choice, terms: choice },
    run: ({ staff, variantIds }, { variant, terms }) =>
      enter(staff, [[{ variantId: pick(variantIds, variant) }, 1]], pick(TERMS, terms)),
  },

  setAddress: {
    takes: { order: choice, state: fc.constantFrom(ADDRESS.state, "Oyo") },
    run({ staff }, { order, state }) {
      const id = pick(waiting(), order);
      if (id) setAddress(id, { ...ADDRESS, state }, staff.id);
    },
  },

  shipSeveral: {
    takes: { rider: choice },
    run(world, { rider }) {
      const ids = waiting().slice(-2);
      const stopped = ids.filter((id) => mustStay(world, id));
      const dispatch = { riderId: pick(world.riderIds, rider), actorId: world.staff.id };
      if (shipOrders(ids, dispatch) > 1) world.seen.outcomes.add("shipped several");
      expect(stopped, "nothing expired or recalled is shipped").toEqual([]);
    },
  },
};
