import { and, eq, gt, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { orders, stockHolds } from "~/db/schema";
import { inserter } from "~/db/statements";
import { MINUTE, now } from "~/lib/clock";
import { demandByItem, type Demand } from "./availability";

export const HOLD_TIME = 30 * MINUTE;

/** Units in one checkout. A hold costs nothing, so one customer must not empty the shop. */
export const MOST_HELD = 100;

const addHold = inserter(stockHolds);

export function holdStock(
  hold: { orderId: string; cartId: number; expiresAt: number },
  lines: Demand[],
): void {
  for (const [stockItemId, quantity] of demandByItem(lines)) {
    addHold({ ...hold, stockItemId, quantity });
  }
}

const lapseCheckouts = prepared(() =>
  db
    .update(orders)
    .set(placeholders(orders, ["holdExpiresAt"]))
    .where(
      and(
        eq(orders.cartId, sql.placeholder("cartId")),
        gt(orders.holdExpiresAt, sql.placeholder("holdExpiresAt")),
      ),
    )
    .prepare(),
);

/** Lapses every checkout of one customer, who thus holds stock for one at a time. */
export function endHolds(cartId: number): void {
  db.delete(stockHolds).where(eq(stockHolds.cartId, cartId)).run();
  lapseCheckouts().run({ cartId, holdExpiresAt: now() });
}

export function releaseHold(orderId: string): void {
  db.delete(stockHolds).where(eq(stockHolds.orderId, orderId)).run();
}
