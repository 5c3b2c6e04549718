import { contacts } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import { CONTACT_KINDS, type Person } from "~/lib/customers/contacts";
import { addressOf } from "~/lib/text";
import { contactsOf, customerRow, type ContactRow, type CustomerRow } from "./records";

// Whose record a phone, an email or a handle leads to. In doubt it is no one's: two records can be
// merged later, and one cannot be split.

const contactsWith = rowsBy(contacts, contacts.value);

const wordsOf = (name: string) => addressOf(name).split("-").filter(Boolean);

/** "Ada" agrees with "Obi Ada", and no name agrees with any. */
function namesAgree(one: string, other: string): boolean {
  const [fewer = [], more = []] = [one, other].map(wordsOf).sort((a, b) => a.length - b.length);
  return fewer.every((word) => more.includes(word));
}

function leadsTo(contact: ContactRow, person: Person): boolean {
  if (namesAgree(customerRow(contact.customerId).name, person.name)) return true;
  if (contact.isUnchecked) return false;
  if (contact.kind !== "phone" || !person.email) return true;
  // Another name and another email: a household's phone.
  return !contactsOf(contact.customerId).some((one) => one.kind === "email" && !one.isUnchecked);
}

function matches(person: Person): ContactRow[] {
  return CONTACT_KINDS.flatMap((kind) => {
    const value = person[kind];
    return value ? contactsWith(value).filter((contact) => contact.kind === kind) : [];
  })
    .filter((contact) => leadsTo(contact, person))
    .sort((a, b) => Number(a.isUnchecked) - Number(b.isUnchecked));
}

/** The record under which this person's order belongs. */
export function matchCustomer(person: Person): CustomerRow | undefined {
  const [contact] = matches(person);
  return contact && customerRow(contact.customerId);
}

/** The record whose terms and credit apply, when staff type these details. */
export function recogniseCustomer(person: Person): CustomerRow | undefined {
  const contact = matches(person).find(({ isUnchecked }) => !isUnchecked);
  return contact && customerRow(contact.customerId);
}
