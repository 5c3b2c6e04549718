import { db } from "~/db/connection";
import { contacts, customers } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { existing } from "~/lib/refusal";
import { plainLetters } from "~/lib/text";
import { eq } from "drizzle-orm";

export type CustomerRow = typeof customers.$inferSelect;
export type ContactRow = typeof contacts.$inferSelect;

const customersById = rowsBy(customers, customers.id);
const customersByLogin = rowsBy(customers, customers.userId);
const insertCustomer = inserter(customers);

/** Oldest first. */
export const contactsOf = rowsBy(contacts, contacts.customerId);
export const addContact = inserter(contacts);

export function customerRow(id: number): CustomerRow {
  return existing(customersById(id)[0], "Customer");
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
