import { CONTACT_KINDS, type ContactKind, type Person } from "~/lib/customers/contacts";
import { plainLetters } from "~/lib/text";
import { contactsOf, contactsWith, customerRow, type CustomerRow } from "./records";

// Whose record a phone, an email or a handle leads to. In doubt it is no one's: two records can be
// merged later, and one cannot be split.

const wordsOf = (name: string) =>
  plainLetters(name)
    .replace(/['’]/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** "Ada" agrees with "Obi Ada", and no name agrees with any. */
export function namesAgree(one: string, other: string): boolean {
  const [fewer = [], more = []] = [one, other].map(wordsOf).sort((a, b) => a.length - b.length);
  return fewer.every((word) => more.includes(word));
}

interface Match {
  record: CustomerRow;
  kind: ContactKind;
  isUnchecked: boolean;
  hasTheName: boolean;
}

function isTheirs({ record, kind, isUnchecked, hasTheName }: Match, person: Person): boolean {
  if (hasTheName) return true;
  if (isUnchecked) return false;
  if (kind !== "phone" || !person.email) return true;
  // Another name and another email: a household's phone.
  return !contactsOf(record.id).some((one) => one.kind === "email" && !one.isUnchecked);
}

const doubtOf = ({ isUnchecked, hasTheName }: Match) => (isUnchecked ? 2 : Number(!hasTheName));

/** The surest first. */
function matches(person: Person): Match[] {
  return CONTACT_KINDS.flatMap((kind) => contactsWith(kind, person[kind]))
    .map(({ customerId, kind, isUnchecked }) => {
      const record = customerRow(customerId);
      return { record, kind, isUnchecked, hasTheName: namesAgree(record.name, person.name) };
    })
    .filter((match) => isTheirs(match, person))
    .sort((a, b) => doubtOf(a) - doubtOf(b));
}

/** The record under which this person's order belongs. */
export function matchCustomer(person: Person): CustomerRow | undefined {
  return matches(person)[0]?.record;
}

/** The record whose terms and credit apply, when staff type these details. */
export function recogniseCustomer(person: Person): CustomerRow | undefined {
  return matches(person).find(({ isUnchecked }) => !isUnchecked)?.record;
}

/** Stricter, for someone who is being added on purpose: a known phone with another name is new. */
export function findSamePerson(person: Person): CustomerRow | undefined {
  return matches(person).find(
    ({ kind, isUnchecked, hasTheName }) => !isUnchecked && (hasTheName || kind !== "phone"),
  )?.record;
}
