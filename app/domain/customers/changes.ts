import { db, transaction } from "~/db/connection";
import { contacts } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import {
  contactsIn,
  isSameContact,
  type Person,
  type ContactValue,
} from "~/lib/customers/contacts";
import { describeTerms, type CustomerDetails, type CustomerTerms } from "~/lib/customers/customer";
import { existing, Refusal } from "~/lib/refusal";
import { findLogin } from "../users/users";
import { giveConsent, withdrawConsent } from "./consent";
import { openRecord, addCheckedContact } from "./filing";
import { findSamePerson } from "./matching";
import {
  auditCustomer,
  checkedContactsOf,
  contactsOf,
  customerRow,
  isContact,
  joinedCustomer,
  updateCustomer,
} from "./records";

/** Someone whom the shop knows already is not added again, so a form sent twice adds one. */
export function enterCustomer(person: Person): { id: number; isNew: boolean } {
  return transaction(() => {
    const known = findSamePerson(person);
    if (known) return { id: known.id, isNew: false };

    const id = openRecord(person);
    updateCustomer(id, { isEntered: true });
    return { id, isNew: true };
  });
}

/** Whatever is left out stays as it is. */
export function changeDetails(id: number, changes: Partial<CustomerDetails>): void {
  transaction(() => {
    const record = customerRow(id);
    const { name = record.name, note, tags, hasConsent } = changes;
    updateCustomer(id, { name, note, tags });
    if (hasConsent === true) giveConsent(id);
    if (hasConsent === false) withdrawConsent(id);
  });
}

export function addContacts(id: number, person: Person): void {
  transaction(() => {
    const customerId = customerRow(id).id;
    for (const contact of contactsIn(person)) addCheckedContact({ customerId, ...contact });
  });
}

export function confirmContact(id: number, contact: ContactValue): void {
  transaction(() => {
    const known = contactsOf(id).find((one) => isSameContact(one, contact));
    addCheckedContact(existing(known, "Contact"));
  });
}

export function removeContact(id: number, contact: ContactValue): void {
  transaction(() => {
    const { changes } = db
      .delete(contacts)
      .where(isContact({ customerId: id, ...contact }))
      .run();
    if (changes > 0 && checkedContactsOf(id).length === 0) {
      throw new Refusal("A customer needs one phone, email or handle. Add the right one first.");
    }
  });
}

/** Whatever is left out stays as it is. Orders already placed keep their terms. */
export function setTerms(id: number, changes: Partial<CustomerTerms>, actorId: ActorId): void {
  transaction(() => {
    const before = customerRow(id);
    const { discountPercent = before.discountPercent, daysToPay = before.daysToPay } = changes;
    const terms = { discountPercent, daysToPay };
    if (describeTerms(terms) === describeTerms(before)) return;

    updateCustomer(id, terms);
    auditCustomer(id, `${describeTerms(before)} → ${describeTerms(terms)}`, actorId);
  });
}

/** The login then gets the record's terms and credit on the website. */
export function joinLogin(id: number, email: string, actorId: ActorId): void {
  transaction(() => {
    const refuse = (message: string) => new Refusal(message, { field: "login" });
    const { userId } = customerRow(id);
    const user = findLogin(email)?.user;
    if (!user) throw refuse("No login has that email. Ask the customer to register first.");
    if (userId === user.id) return;
    if (user.role !== "customer") throw refuse("A login of the shop's own team cannot be joined");
    if (userId !== null) throw refuse("This customer has a login already. Unjoin that one first.");
    if (joinedCustomer(user.id)) throw refuse("That login is joined to another customer");

    updateCustomer(id, { userId: user.id });
    auditCustomer(id, `joined to login ${user.id}`, actorId);
  });
}

/** Names the login, so that a form opened earlier cannot unjoin another. */
export function unjoinLogin(id: number, userId: number, actorId: ActorId): void {
  transaction(() => {
    if (customerRow(id).userId !== userId) return;
    updateCustomer(id, { userId: null });
    auditCustomer(id, `unjoined from login ${userId}`, actorId);
  });
}
