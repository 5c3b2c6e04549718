import { desc, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderEvents, orders, users } from "~/db/schema";
import type { OrderDetail } from "~/lib/orders/order";
import { customerRow } from "../customers/records";
import { paymentRecordsOf } from "../payments/view";
import { lacksState } from "../pricing/delivery";
import { creditNotesOf } from "./credits";
import { toOrder } from "./view";

function historyOf(orderId: string) {
  const { id, message, createdAt } = orderEvents;
  return db
    .select({ id, message, createdAt, actor: users.name })
    .from(orderEvents)
    .leftJoin(users, eq(users.id, orderEvents.actorId))
    .where(eq(orderEvents.orderId, orderId))
    .orderBy(desc(id))
    .all();
}

/** Answers for a checkout too, since money that could not be used may hang on one. */
export function findOrderDetail(id: string): OrderDetail | undefined {
  const row = db.select().from(orders).where(eq(orders.id, id)).get();
  if (!row) return undefined;

  const { phone, archived, riderId, claimedBy, waitsFor, mayHaveLeft } = row;
  return {
    ...toOrder(row),
    phone,
    archived,
    riderId,
    claimedBy,
    customerId: row.customerId,
    refusedParcels: row.customerId === null ? 0 : customerRow(row.customerId).refusedParcels,
    handle: row.handle,
    source: row.source,
    waitsFor,
    mayHaveLeft,
    lacksState: row.address !== null && !row.pickup && lacksState(row.address),
    credits: creditNotesOf(id),
    payments: paymentRecordsOf(id),
    history: historyOf(id),
  };
}
