import { eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { now } from "~/lib/clock";
import { nameOn } from "~/lib/customers/contacts";
import type { Reminder, ReminderItem } from "~/lib/marketing/reminders";
import type { LineInput } from "../cart/carts";
import { pricedVariant } from "../catalogue/priced-variants";
import { orderLineRows, type OrderRow } from "../orders/records";

/** By today's name, since the link leads to today's product. */
export function toReminderItem({ variantId, quantity }: LineInput): ReminderItem {
  const { name, choice, withdrawn, sellable } = pricedVariant(variantId);
  const isAvailable = !withdrawn && sellable > 0;
  return { variantId, name: nameWithChoice(name, choice), quantity, isAvailable };
}

/** What a checkout and an unpaid order have in common, as a reminder. */
export function toOrderReminder(order: OrderRow, at: number): Reminder {
  const { id, phone, remindedAt, messagedAt } = order;
  const items = orderLineRows(id).map(toReminderItem);
  return { id, name: nameOn(order), phone, items, at, remindedAt, messagedAt, hasOptedOut: false };
}

export function setOrderMessaged(id: string, isMessaged: boolean): void {
  db.update(orders)
    .set({ messagedAt: isMessaged ? now() : null })
    .where(eq(orders.id, id))
    .run();
}

export function noteReminded(id: string): void {
  db.update(orders).set({ remindedAt: now() }).where(eq(orders.id, id)).run();
}
