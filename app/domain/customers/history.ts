import { and, count, desc, eq, isNotNull, notInArray } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders, pastOrders } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { Address } from "~/lib/buying/address";
import type { PastOrder } from "~/lib/customers/customer";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { addressOf } from "~/lib/text";
import type { OrderRow } from "../orders/records";
import type { CustomerRow } from "./records";

/** Oldest first, deleted and cancelled ones too. */
export const orderRowsOf = rowsBy(orders, orders.customerId, orders.placedAt);
export const pastOrderRowsOf = rowsBy(pastOrders, pastOrders.customerId, pastOrders.placedAt);

/** Whether the record was made from these orders and nothing else. */
export function restsOn(record: CustomerRow, these: OrderRow[]): boolean {
  const ids = these.map(({ id }) => id);
  const isOther = and(eq(orders.customerId, record.id), notInArray(orders.id, ids));
  return !record.isEntered && !db.select({ id: orders.id }).from(orders).where(isOther).get();
}

/** Newest first. */
export function pageOfOrderRows(customerId: number, paging: Paging): Page<OrderRow> {
  const theirs = eq(orders.customerId, customerId);
  const total = db.select({ total: count() }).from(orders).where(theirs).get()?.total ?? 0;
  const newest = db.select().from(orders).where(theirs).orderBy(desc(orders.placedAt));
  return paginate(total, paging, (limit, offset) => newest.limit(limit).offset(offset).all());
}

export function pageOfPastOrders(customerId: number, paging: Paging): Page<PastOrder> {
  const theirs = eq(pastOrders.customerId, customerId);
  const total = db.select({ total: count() }).from(pastOrders).where(theirs).get()?.total ?? 0;
  const newest = db.select().from(pastOrders).where(theirs).orderBy(desc(pastOrders.placedAt));
  return paginate(total, paging, (limit, offset) => newest.limit(limit).offset(offset).all());
}

export const placeOf = ({ address, city }: Address) => addressOf(`${address} ${city}`);

const ORDERS_READ = 50;

/** Each place once: those of their latest orders, newest first, and then the imported ones. */
export function addressesOf(record: CustomerRow): Address[] {
  const latestOf = (table: typeof orders | typeof pastOrders) =>
    db
      .select({ address: table.address })
      .from(table)
      .where(and(eq(table.customerId, record.id), isNotNull(table.address)))
      .orderBy(desc(table.placedAt))
      .limit(ORDERS_READ)
      .all()
      .flatMap(({ address }) => address ?? []);

  const places = new Map<string, Address>();
  for (const address of [...latestOf(orders), ...record.addresses, ...latestOf(pastOrders)]) {
    if (!places.has(placeOf(address))) places.set(placeOf(address), address);
  }
  return [...places.values()];
}
