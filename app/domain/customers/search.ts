import { and, desc, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { customers } from "~/db/schema";
import { labelOf, type ContactKind } from "~/lib/customers/contacts";
import type { FoundCustomer } from "~/lib/customers/customer";
import { plainLetters } from "~/lib/text";
import { contains, inPhone, looksLikePhone } from "../text-search";
import { checkedContactsOf, type CustomerRow } from "./records";

const MOST_WORDS = 6;

/** Customers with every word in their name, a handle or an email, or these digits in a phone. */
export function matchingText(text: string, { withUnchecked = false } = {}): SQL | undefined {
  const having = (contact: SQL) => sql`${customers.id} IN (
    SELECT customer_id FROM contacts
    WHERE ${contact} ${withUnchecked ? undefined : sql`AND NOT is_unchecked`}
  )`;
  const search = plainLetters(text).slice(0, 254);
  if (looksLikePhone(search)) return having(inPhone(sql`value`, search));

  const words = search.split(/\s+/).slice(0, MOST_WORDS);
  return and(
    ...words.map((word) => {
      const inContact = looksLikePhone(word)
        ? inPhone(sql`value`, word)
        : contains(sql`value`, word.replace(/^@/, ""));
      return sql`(${contains(customers.plainName, word)} OR ${having(inContact)})`;
    }),
  );
}

/** With the newest of each kind of contact, leaving out what a stranger may have typed. */
export function toFoundCustomer({ id, name, orderCount, storeCredit }: CustomerRow): FoundCustomer {
  const checked = checkedContactsOf(id);
  const newest = (kind: ContactKind) => checked.findLast((one) => one.kind === kind)?.value ?? null;
  const reach = { phone: newest("phone"), handle: newest("handle"), email: newest("email") };
  return { id, label: labelOf({ name, ...reach }), ...reach, orderCount, storeCredit };
}

/**
 * Names with a word that starts so come first, then the latest to order. An unchecked contact finds
 * no one, since picking a customer gives an order their terms and their credit.
 */
export function searchCustomers(text: string, limit: number): FoundCustomer[] {
  const start = plainLetters(text);
  if (!start) return [];
  return db
    .select()
    .from(customers)
    .where(matchingText(text))
    .orderBy(
      sql`instr(' ' || ${customers.plainName}, ${` ${start}`}) = 0`,
      desc(customers.lastOrderAt),
      desc(customers.id),
    )
    .limit(limit)
    .all()
    .map(toFoundCustomer);
}
