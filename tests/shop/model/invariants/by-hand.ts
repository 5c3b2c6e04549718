import { expect } from "vitest";
import { findOrder } from "~/domain/orders/view";
import { cashWithRiders } from "~/domain/payments/rider-cash";
import {
  claimedTransfers,
  notYetPaid,
  refundsOwed,
  shortPayments,
} from "~/domain/reports/money-owed";
import { sum } from "~/lib/money";
import { rows } from "../world";

const total = (things) => sum(things.map(({ amount }) => amount));

/** The shop's books against the bank's statement and the riders' pockets. */
export function checkMoneyByHand({ statement, pockets, riderIds }) {
  const lines = [...statement.values()];
  expect(new Set(lines.map(({ line }) => line)).size, "each transfer pays once").toBe(lines.length);
  const transfers = rows("SELECT received AS amount FROM payments WHERE method = 'transfer'");
  expect(total(transfers)).toBe(total(lines));

  for (const id of riderIds) {
    const shown = cashWithRiders().filter((rider) => rider.id === id);
    expect(total(shown)).toBe(total([...pockets.values()].filter((cash) => cash.riderId === id)));
  }
}

/** "Where is my money?" shows every kobo that is owed, either way, exactly once. */
export function checkMoneyOwed() {
  const placed = rows("SELECT id FROM orders WHERE status <> 'checkout'").map(({ id }) =>
    findOrder(id),
  );
  const owed = (what) => sum(placed.map(({ balance }) => balance[what]));
  // Cancelling an order does not settle whether the transfer that was claimed for it arrived.
  const inDoubt = rows(`SELECT max(0, total - paid) AS amount FROM orders
    WHERE status = 'cancelled' AND claimed_at NOT NULL`);
  const shown = total([claimedTransfers(), shortPayments(), notYetPaid()]);
  expect(shown).toBe(owed("owing") + total(inDoubt));
  expect(refundsOwed().amount).toBe(owed("refundDue"));

  const lapsedWrongly = rows(`
    SELECT number FROM orders JOIN order_events ON order_id = orders.id
    WHERE message = 'The time to pay ran out' AND (claimed_at NOT NULL OR shipped_at NOT NULL
      OR payment_method = 'on-delivery' OR cancelled_at < placed_at + 86400000)`);
  expect(lapsedWrongly).toEqual([]);
}
