import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { now } from "~/lib/clock";
import { CONTACT_KINDS, nameOn, type Person } from "~/lib/customers/contacts";
import { orderRow, type OrderRow } from "../orders/records";
import { matchCustomer } from "./matching";
import {
  addContact,
  addCustomer,
  contactsOf,
  customerRow,
  joinedCustomer,
  updateCustomer,
  type CustomerRow,
} from "./records";

const personOn = (order: OrderRow): Person => ({
  name: nameOn(order),
  email: order.email,
  handle: order.handle,
  phone: order.phone,
});

const contactsIn = (person: Person) =>
  CONTACT_KINDS.flatMap((kind) => (person[kind] ? { kind, value: person[kind] } : []));

/** Makes a record, and answers with its id. */
export function openRecord(person: Person, createdAt = now()): number {
  const customerId = addCustomer({ name: person.name, createdAt });
  for (const contact of contactsIn(person)) addContact({ customerId, ...contact });
  return customerId;
}

/** Adds what the record lacks, and changes nothing that it has. */
export function addToRecord(record: CustomerRow, person: Person, { isUnchecked = false } = {}) {
  const known = contactsOf(record.id);
  for (const contact of contactsIn(person)) {
    const isKnown = known.some(
      ({ kind, value }) => kind === contact.kind && value === contact.value,
    );
    if (!isKnown) addContact({ customerId: record.id, ...contact, isUnchecked });
  }
  if (!record.name && person.name) updateCustomer(record.id, { name: person.name });
}

/**
 * The id of the record that an order belongs under, which is made if need be. That gives the order
 * none of the record's terms. `picked` is one that staff chose.
 */
export function recordFor(order: OrderRow, picked?: CustomerRow): number | null {
  const person = personOn(order);
  const record = picked ?? joinedCustomer(order.userId) ?? matchCustomer(person);
  if (record) addToRecord(record, person, { isUnchecked: order.channel === "web" });
  else if (contactsIn(person).length > 0) return openRecord(person, order.placedAt ?? now());
  return record?.id ?? null;
}

/** For a placed order that has gained a name or a contact. Staff's word is `isChecked`. */
export function refileOrder(orderId: string, { isChecked }: { isChecked: boolean }): void {
  const order = orderRow(orderId);
  if (order.customerId === null) return fileOrder(order);
  addToRecord(customerRow(order.customerId), personOn(order), { isUnchecked: !isChecked });
}

function fileOrder(order: OrderRow): void {
  db.update(orders)
    .set({ customerId: recordFor(order) })
    .where(eq(orders.id, order.id))
    .run();
}

/** After an upgrade: makes the records from the orders that are already there, oldest first. */
export function fileOldOrders(): void {
  const unfiled = db
    .select({ id: orders.id })
    .from(orders)
    .where(and(isNull(orders.customerId), isNotNull(orders.placedAt)))
    .orderBy(orders.placedAt)
    .all();
  for (const { id } of unfiled) fileOrder(orderRow(id));
}
