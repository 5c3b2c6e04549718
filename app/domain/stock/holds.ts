import { and, eq, gt, lt, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { orders, stockHolds, variants } from "~/db/schema";
import { deleterBy, inserter } from "~/db/statements";
import { MINUTE, now } from "~/lib/clock";
import { demandByItem, type Demand } from "./availability";

export const HOLD_TIME = 30 * MINUTE;

/** Units in one checkout. A hold costs nothing, so one customer must not empty the shop. */
export const MOST_HELD = 100;

const addHold = inserter(stockHolds);
const dropHoldsOfCart = deleterBy(stockHolds, stockHolds.cartId);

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
  dropHoldsOfCart(cartId);
  lapseCheckouts().run({ cartId, holdExpiresAt: now() });
}

/** A hold that has lapsed stays so, since its stock may be someone else's by now. */
export function extendHold(orderId: string, until: number): void {
  const endsSooner = and(gt(orders.holdExpiresAt, now()), lt(orders.holdExpiresAt, until));
  const { changes } = db
    .update(orders)
    .set({ holdExpiresAt: until })
    .where(and(eq(orders.id, orderId), eq(orders.status, "checkout"), endsSooner))
    .run();
  if (changes === 0) return;
  db.update(stockHolds).set({ expiresAt: until }).where(eq(stockHolds.orderId, orderId)).run();
}

const liveHold = prepared(() =>
  db
    .select({ orderId: stockHolds.orderId })
    .from(stockHolds)
    .innerJoin(variants, eq(variants.stockItemId, stockHolds.stockItemId))
    .where(
      and(
        eq(stockHolds.cartId, sql.placeholder("cartId")),
        eq(variants.productId, sql.placeholder("productId")),
        gt(stockHolds.expiresAt, sql.placeholder("now")),
      ),
    )
    .limit(1)
    .prepare(),
);

export function isHolding(cartId: number, productId: number): boolean {
  return liveHold().get({ cartId, productId, now: now() }) !== undefined;
}

export function releaseHold(orderId: string): void {
  db.delete(stockHolds).where(eq(stockHolds.orderId, orderId)).run();
}

/** After a product's variants have moved to other counts, checkouts hold their units there. */
export function holdAgain(productId: number): void {
  const holds = db.all<{ orderId: string; cartId: number; expiresAt: number }>(sql`
    SELECT DISTINCT order_id AS orderId, cart_id AS cartId, expires_at AS expiresAt
    FROM stock_holds CROSS JOIN order_lines USING (order_id)
    WHERE expires_at > ${now()} AND product_id = ${productId}`);
  for (const hold of holds) {
    const lines = db.all<Demand>(sql`
      SELECT stock_item_id AS stockItemId, quantity
      FROM order_lines JOIN variants ON variants.id = variant_id WHERE order_id = ${hold.orderId}`);
    releaseHold(hold.orderId);
    holdStock(hold, lines);
  }
}
