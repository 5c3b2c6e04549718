import { and, desc, eq, ne } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { isAbroad } from "~/lib/buying/nigeria";
import { nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { unitsKept } from "~/lib/orders/credits";
import type { KnownCustomer, Reorder } from "~/lib/orders/entry";
import { pricedVariant } from "../../catalogue/priced-variants";
import { contactsOf, type CustomerRow } from "../../customers/records";
import { toFoundCustomer } from "../../customers/search";
import { orderLineRows, type OrderLineRow, type OrderRow } from "../records";

const ORDERS_LOOKED_AT = 20;

/** Newest first. One that came with an unchecked contact may be a stranger's, and is left out. */
function recentOrders(customerId: number): OrderRow[] {
  const unchecked = contactsOf(customerId).filter(({ isUnchecked }) => isUnchecked);
  return db
    .select()
    .from(orders)
    .where(and(eq(orders.customerId, customerId), ne(orders.status, "cancelled")))
    .orderBy(desc(orders.placedAt))
    .limit(ORDERS_LOOKED_AT)
    .all()
    .filter((order) => unchecked.every(({ kind, value }) => order[kind] !== value));
}

function lineToday(line: OrderLineRow): Reorder["lines"][number] {
  const { variantId, withdrawn, available, price } = pricedVariant(line.variantId);
  const wanted = unitsKept(line);
  const quantity = withdrawn ? 0 : Math.min(wanted, available);
  const notes = [
    quantity === 0 && (withdrawn ? "no longer sold" : "sold out"),
    quantity > 0 && quantity < wanted && `only ${quantity} left`,
    quantity > 0 && price !== line.price && `now ${formatNaira(price)}`,
  ];
  const name = nameWithChoice(line.name, line.choice);
  return { variantId, name, wanted, quantity, note: notes.filter(Boolean).join(", ") };
}

function linesAgain(recent: OrderRow[]): Reorder["lines"] {
  for (const { id } of recent) {
    const kept = orderLineRows(id).filter((line) => !line.isOneOff && unitsKept(line) > 0);
    if (kept.length > 0) return kept.map(lineToday);
  }
  return [];
}

/** What the customer's last orders suggest for the next. */
export function reorderFor(customerId: number): Reorder {
  const recent = recentOrders(customerId);
  const delivered = recent.find(({ address, pickup }) => address && !pickup && !isAbroad(address));
  const chat = recent.find(({ channel }) => channel !== "web" && channel !== "walk-in");
  return { address: delivered?.address ?? null, channel: chat?.channel, lines: linesAgain(recent) };
}

export function toKnownCustomer(record: CustomerRow): KnownCustomer {
  const { name, note, discountPercent, daysToPay, owing, refusedParcels } = record;
  const terms = { discountPercent, daysToPay };
  return { ...toFoundCustomer(record), ...terms, name, note, owing, refusedParcels };
}
