import fc from "fast-check";
import { archiveOrder } from "~/domain/orders/archive";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { moveStock } from "~/domain/stock/ledger";
import { choice, pick, rows } from "../world";

const onOrder = (act) => (_, choices) => {
  const order = pick(
    rows("SELECT id FROM orders WHERE status <> 'checkout' ORDER BY rowid"),
    choices.order,
  );
  if (order) act(order.id, choices);
};

export const MANAGING = {
  editStock: {
    takes: { item: choice, change: fc.integer({ min: -4, max: 6 }) },
    run({ supplied }, { item, change }) {
      const stockItemId = pick([...supplied.keys()], item);
      moveStock({ stockItemId, change, reason: "count" });
      supplied.set(stockItemId, supplied.get(stockItemId) + change);
    },
  },

  setStatus: {
    takes: { order: choice, status: fc.constantFrom("processing", "shipped", "delivered") },
    run: onOrder((id, { status }) => setOrderStatus(id, status)),
  },

  cancel: {
    takes: { order: choice, returned: fc.boolean() },
    run: onOrder((id, { returned }) => cancelOrder(id, { returned })),
  },

  archive: { takes: { order: choice }, run: onOrder((id) => archiveOrder(id)) },
};
