import { and, count, eq, inArray, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders, payments, riders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira, sum, type Kobo } from "~/lib/money";
import type { RiderCash } from "~/lib/payments/money-owed";
import { Refusal } from "~/lib/refusal";
import { recordMoneyEvent } from "../orders/records";
import { riderRow } from "../riders";

/** Said as its index says it. The plus keeps SQLite from reading every paid row instead. */
const isWithRider = sql`payments.rider_id IS NOT NULL AND payments.handed_over_at IS NULL
  AND +payments.status = 'paid'`;

/** Riders who have collected cash that has not reached the shop. */
export function cashWithRiders(): RiderCash[] {
  return db
    .select({
      id: riders.id,
      name: riders.name,
      collections: count(),
      amount: sql<Kobo>`sum(${payments.received})`,
      since: sql<number>`min(${payments.receivedAt})`,
    })
    .from(payments)
    .innerJoin(riders, eq(riders.id, payments.riderId))
    .where(isWithRider)
    .groupBy(payments.riderId)
    .all();
}

function held(riderId: number, paymentIds?: number[]) {
  const chosen = paymentIds && inArray(payments.id, paymentIds);
  return db
    .select({ id: payments.id, amount: payments.received, at: payments.createdAt, order: orders })
    .from(payments)
    .innerJoin(orders, eq(orders.id, payments.orderId))
    .where(and(isWithRider, eq(payments.riderId, riderId), chosen))
    .orderBy(payments.id)
    .all();
}

export function cashHeldBy(riderId: number) {
  return held(riderId).map(({ order, ...cash }) => ({ ...cash, number: order.number }));
}

/** Names each collection, so that one made since the page opened is not marked unseen. */
export function handOverCash(riderId: number, paymentIds: number[], actorId: ActorId): Kobo {
  return transaction(() => {
    const { name } = riderRow(riderId);
    const collections = held(riderId, paymentIds);
    if (collections.length === 0) {
      throw new Refusal("That cash has already been handed over", { kind: "conflict" });
    }

    for (const { id, amount, order } of collections) {
      db.update(payments).set({ handedOverAt: now() }).where(eq(payments.id, id)).run();
      recordMoneyEvent(order, `${formatNaira(amount)} in cash handed over by ${name}`, actorId);
    }
    return sum(collections.map(({ amount }) => amount));
  });
}
