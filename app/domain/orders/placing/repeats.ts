import { sql, type SQL } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { updater } from "~/db/statements";
import { MINUTE, now } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import type { LineInput } from "../../cart/carts";
import { sha256 } from "../../random";
import { orderLineRows } from "../records";

// One purchase makes one order, however many tabs or requests it takes.

/** Without a key, the same request for an order that is still unpaid counts as a repeat this long. */
const REPEAT_TIME = 10 * MINUTE;

const markOrder = updater(orders, orders.id);

const itemsOf = (orderId: string) =>
  String(
    orderLineRows(orderId)
      .map((line) => `${line.variantId}×${line.quantity}`)
      .sort(),
  );

export const isSameItems = (orderId: string, lines: LineInput[]) =>
  itemsOf(orderId) === String(lines.map((line) => `${line.variantId}×${line.quantity}`).sort());

const openCheckoutsOf = prepared(() =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(
      sql`cart_id = ${sql.placeholder("cartId")} AND +status = 'checkout' AND replaced_by IS NULL`,
    )
    .prepare(),
);

/** A cart's checkouts, held or lapsed, that no order has replaced. */
export function unplacedCheckoutIds(cartId: number): string[] {
  const checkouts = openCheckoutsOf().all({ cartId });
  return checkouts.map(({ id }) => id);
}

/** The customer's other checkouts for these items can still be paid for on Paystack's page. */
export function replaceOtherCheckouts(orderId: string, cartId: number, lines: LineInput[]): void {
  for (const id of unplacedCheckoutIds(cartId)) {
    if (!isSameItems(id, lines)) continue;
    markOrder(id, { replacedBy: orderId });
  }
}

const replacementOf = prepared(() =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(
      sql`id = (SELECT replaced_by FROM orders WHERE id = ${sql.placeholder("id")})
        AND status <> 'cancelled'`,
    )
    .prepare(),
);

/** The order that was placed in this checkout's stead, or else itself. */
export const replacementOrSelf = (id: string) => replacementOf().get({ id })?.id ?? id;

export interface ApiRequest {
  userId: number;
  body: unknown;
  idempotencyKey: string | null;
}

const requested = (isRepeat: SQL) =>
  prepared(() =>
    db
      .select({ id: orders.id, requestHash: orders.requestHash })
      .from(orders)
      .where(isRepeat)
      .prepare(),
  );

const withSameKey = requested(
  sql`user_id = ${sql.placeholder("userId")} AND idempotency_key = ${sql.placeholder("key")}`,
);
// Written so that SQLite starts from the few recent orders that owe, not from all of the user's.
const withSameBody = requested(sql`owing > 0 AND status <> 'checkout'
  AND placed_at > ${sql.placeholder("since")} AND +user_id = ${sql.placeholder("userId")}
  AND request_hash = ${sql.placeholder("requestHash")}
  AND +status = 'processing' AND money_state = 'unpaid'`);

function findRepeated(userId: number, requestHash: string, key: string | null) {
  if (key) return withSameKey().get({ userId, key });
  return withSameBody().get({ userId, requestHash, since: now() - REPEAT_TIME });
}

/** Runs `open` unless this request has been made before, and answers with the order's id. */
export function onceForRequest(request: ApiRequest, open: () => string): string {
  return transaction(() => {
    const requestHash = sha256(JSON.stringify(request.body));
    const idempotencyKey = request.idempotencyKey ? sha256(request.idempotencyKey) : null;
    const repeated = findRepeated(request.userId, requestHash, idempotencyKey);
    if (repeated?.requestHash === requestHash) return replacementOrSelf(repeated.id);
    if (repeated) {
      throw new Refusal("That Idempotency-Key was used for a different checkout", {
        kind: "conflict",
      });
    }

    const id = open();
    // The same checkout may be asked for again without its key, which must go on finding it.
    const marks = { requestHash, idempotencyKey: idempotencyKey ?? undefined };
    markOrder(id, marks);
    return id;
  });
}
