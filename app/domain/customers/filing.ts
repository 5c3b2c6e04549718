import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { contacts, orders } from "~/db/schema";
import { now } from "~/lib/clock";
import { contactsIn, isSameContact, personOn, type Person } from "~/lib/customers/contacts";
import { orderRow, type OrderRow } from "../orders/records";
import { inheritConsent } from "./consent";
import { isMadeOnlyFrom } from "./history";
import { matchCustomer } from "./matching";
import {
  addContact,
  addCustomer,
  contactsOf,
  customerRow,
  isContact,
  joinedCustomer,
  updateCustomer,
  type ContactKey,
  type CustomerRow,
} from "./records";

/** Adds a contact, or marks as checked one that the record has unchecked. */
export function addCheckedContact(contact: ContactKey): void {
  const { changes } = db
    .update(contacts)
    .set({ isUnchecked: false })
    .where(isContact(contact))
    .run();
  if (changes === 0) addContact(contact);
  if (contact.kind === "email") inheritConsent(contact.customerId, contact.value);
}

/** Makes a record, and answers with its id. */
export function openRecord(person: Person, createdAt = now()): number {
  const customerId = addCustomer({ name: person.name, createdAt });
  for (const contact of contactsIn(person)) addContact({ customerId, ...contact });
  if (person.email) inheritConsent(customerId, person.email);
  return customerId;
}

/** Adds what the record lacks, and changes nothing that it has. */
export function addToRecord(record: CustomerRow, person: Person, { isUnchecked = false } = {}) {
  const known = contactsOf(record.id);
  for (const contact of contactsIn(person)) {
    if (known.some((one) => isSameContact(one, contact))) continue;
    if (isUnchecked) addContact({ customerId: record.id, ...contact, isUnchecked });
    else addCheckedContact({ customerId: record.id, ...contact });
  }
  if (!record.name && person.name) updateCustomer(record.id, { name: person.name });
}

/** Whether staff took the order, and it matches more of the record than unchecked contacts. */
function mayCheckContacts(order: OrderRow, record: CustomerRow): boolean {
  if (order.channel === "web") return false;
  const given = contactsIn(personOn(order));
  const known = contactsOf(record.id).filter((one) => given.some((it) => isSameContact(it, one)));
  return known.length === 0 || known.some(({ isUnchecked }) => !isUnchecked);
}

/**
 * The id of the record that an order belongs under, which is made if need be. That gives the order
 * none of the record's terms. `picked` is one that staff chose.
 */
export function recordFor(order: OrderRow, picked?: CustomerRow): number | null {
  const person = personOn(order);
  const record = picked ?? joinedCustomer(order.userId) ?? matchCustomer(person);
  if (record)
    addToRecord(record, person, { isUnchecked: !picked && !mayCheckContacts(order, record) });
  else if (contactsIn(person).length > 0) return openRecord(person, order.placedAt ?? now());
  return record?.id ?? null;
}

/**
 * For a placed order that has gained a name or a contact. `isChecked` means that staff typed it.
 * It still stays unchecked if the order may be a stranger's, who typed this record's phone.
 */
export function refileOrder(orderId: string, { isChecked }: { isChecked: boolean }): void {
  const order = orderRow(orderId);
  if (order.customerId === null) return fileOrder(order);

  const record = customerRow(order.customerId);
  const isTheirs = isMadeOnlyFrom(record, [order]) || mayCheckContacts(order, record);
  addToRecord(record, personOn(order), { isUnchecked: !(isChecked && isTheirs) });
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
