import { and, desc, eq, isNotNull, notInArray } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders, pastOrders } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { Address } from "~/lib/buying/address";
import type { PastOrder } from "~/lib/customers/customer";
import type { Page, Paging } from "~/lib/paging";
import { plainSlug } from "~/lib/text";
import type { OrderRow } from "../orders/records";
import { pageOfRows } from "../rows";
import type { CustomerRow } from "./records";

/** Oldest first, deleted and cancelled ones too. */
export const orderRowsOf = rowsBy(orders, orders.customerId, orders.placedAt);
export const pastOrderRowsOf = rowsBy(pastOrders, pastOrders.customerId, pastOrders.placedAt);

/** Whether the record was made from these orders and nothing else. */
export function isMadeOnlyFrom(record: CustomerRow, these: OrderRow[]): boolean {
  const ids = these.map(({ id }) => id);
  const isOther = and(eq(orders.customerId, record.id), notInArray(orders.id, ids));
  return !record.isEntered && !db.select({ id: orders.id }).from(orders).where(isOther).get();
}

/** Newest first. */
export function pageOfOrderRows(customerId: number, paging: Paging): Page<OrderRow> {
  const where = eq(orders.customerId, customerId);
  return pageOfRows(orders, { where, order: desc(orders.placedAt) }, paging);
}

export function pageOfPastOrders(customerId: number, paging: Paging): Page<PastOrder> {
  const where = eq(pastOrders.customerId, customerId);
  return pageOfRows(pastOrders, { where, order: desc(pastOrders.placedAt) }, paging);
}

export const placeOf = ({ address, city }: Address) => plainSlug(`${address} ${city}`);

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
