import { and, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { contacts, customers } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import type { ContactKind } from "~/lib/customers/contacts";
import { existing } from "~/lib/refusal";
import { plainLetters } from "~/lib/text";
import { audit } from "../audit-log";

export type CustomerRow = typeof customers.$inferSelect;
export type ContactRow = typeof contacts.$inferSelect;

const customersById = rowsBy(customers, customers.id);
const customersByLogin = rowsBy(customers, customers.userId);
const insertCustomer = inserter(customers);

/** Oldest first. */
export const contactsOf = rowsBy(contacts, contacts.customerId);
export const addContact = inserter(contacts);

const contactsByValue = rowsBy(contacts, contacts.value);

export function contactsWith(kind: ContactKind, value?: string | null): ContactRow[] {
  return value ? contactsByValue(value).filter((contact) => contact.kind === kind) : [];
}

export const checkedContactsOf = (id: number) => contactsOf(id).filter((one) => !one.isUnchecked);

export const checkedEmailsOf = (id: number) =>
  checkedContactsOf(id).flatMap(({ kind, value }) => (kind === "email" ? value : []));

/** Their emails, but for any that another record has checked: that one is someone else's too. */
export function ownEmailsOf(id: number): string[] {
  const isShared = (email: string) =>
    contactsWith("email", email).some((one) => one.customerId !== id && !one.isUnchecked);
  return contactsOf(id).flatMap(({ kind, value }) =>
    kind === "email" && !isShared(value) ? value : [],
  );
}

export type ContactKey = Omit<ContactRow, "isUnchecked">;

export const isContact = ({ customerId, kind, value }: ContactKey) =>
  and(eq(contacts.customerId, customerId), eq(contacts.kind, kind), eq(contacts.value, value));

export function findCustomerRow(id: number): CustomerRow | undefined {
  return customersById(id)[0];
}

export function customerRow(id: number): CustomerRow {
  return existing(findCustomerRow(id), "Customer");
}

/** The record that staff have joined this login to. Nothing else on the website leads to one. */
export function joinedCustomer(userId: number | null): CustomerRow | undefined {
  return userId === null ? undefined : customersByLogin(userId)[0];
}

type Details = Omit<typeof customers.$inferInsert, "plainName">;

export function addCustomer(details: Details): number {
  return insertCustomer({ ...details, plainName: plainLetters(details.name) });
}

export function updateCustomer(id: number, changes: Partial<Details>): void {
  const plainName = changes.name === undefined ? undefined : plainLetters(changes.name);
  db.update(customers)
    .set({ ...changes, plainName })
    .where(eq(customers.id, id))
    .run();
}

/** Its contacts and past orders go with it. No order may still be filed under it. */
export function deleteCustomer(id: number): void {
  db.delete(customers).where(eq(customers.id, id)).run();
}

/** The log cannot be erased, so it gives a customer's number and nothing else of theirs. */
export function auditCustomer(id: number, change: string, actorId: ActorId): void {
  const message = `Customer ${id}: ${change}`;
  audit({ topic: "customers", message, path: `/admin/customers/${id}`, actorId });
}
