// What becomes of a record when a login that ordered under it is deleted. The record may be that
// person's own, or that of someone whose phone or email they typed.
import { db } from "~/db/connection";
import { contacts } from "~/db/schema";
import { contactsIn, isSameContact, personOn, type ContactValue } from "~/lib/customers/contacts";
import type { OrderRow } from "../orders/records";
import { orderRowsOf, isMadeOnlyFrom } from "./history";
import {
  checkedContactsOf,
  contactsOf,
  customerRow,
  deleteCustomer,
  isContact,
  updateCustomer,
} from "./records";

const isOn = (these: OrderRow[], contact: ContactValue) =>
  these.some((order) => contactsIn(personOn(order)).some((one) => isSameContact(one, contact)));

/** Whether forgetting these orders would leave store credit that no one could be found for. */
export function wouldStrandStoreCredit(customerId: number, theirs: OrderRow[]): boolean {
  const record = customerRow(customerId);
  return record.storeCredit > 0 && isMadeOnlyFrom(record, theirs);
}

/** Takes out of a record what only these orders put there. They have just left it. */
export function forgetOrders(customerId: number, gone: OrderRow[]): void {
  const record = customerRow(customerId);
  if (isMadeOnlyFrom(record, [])) return deleteCustomer(customerId);

  const left = orderRowsOf(customerId);
  const isTheirs = (contact: ContactValue) => isOn(gone, contact) && !isOn(left, contact);
  const keepsChecked = record.isEntered || checkedContactsOf(customerId).every(isTheirs);
  for (const contact of contactsOf(customerId).filter(isTheirs)) {
    if (contact.isUnchecked || !keepsChecked) db.delete(contacts).where(isContact(contact)).run();
  }

  const namesOn = (these: OrderRow[]) => these.map((order) => personOn(order).name);
  if (
    !record.isEntered &&
    namesOn(gone).includes(record.name) &&
    !namesOn(left).includes(record.name)
  ) {
    updateCustomer(customerId, { name: namesOn(left).find(Boolean) ?? "" });
  }
}
