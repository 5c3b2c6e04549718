import { and, eq, inArray, isNotNull, isNull, ne, or, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { customers, orders, users } from "~/db/schema";
import type { CustomerDetail, ListedCustomer } from "~/lib/customers/customer";
import { findUser } from "../users/directory";
import { toListedCustomer } from "./list";
import { checkedEmailsOf, contactsOf, type CustomerRow } from "./records";

export function toCustomerDetail(record: CustomerRow): CustomerDetail {
  const { name, note, consentAt, hasOptedOut, discountPercent, daysToPay, userId } = record;
  const user = userId === null ? undefined : findUser(userId);
  return {
    ...toListedCustomer(record),
    name,
    note,
    consentAt,
    hasConsent: consentAt !== null,
    hasOptedOut,
    discountPercent,
    daysToPay,
    contacts: contactsOf(record.id),
    login: user ? { id: user.id, name: user.name, email: user.email } : null,
  };
}

const MOST_SUGGESTIONS = 5;

/** Records that may be the same person: they share a contact, or else a whole name. */
export function lookalikesOf({ id, plainName }: CustomerRow): ListedCustomer[] {
  const sharesContact = sql`id IN (
    SELECT theirs.customer_id FROM contacts AS ours JOIN contacts AS theirs USING (kind, value)
    WHERE ours.customer_id = ${id}
  )`;
  const spellings = [plainName, plainName.split(" ").reverse().join(" ")];
  const sharesName = plainName.includes(" ") ? sql`plain_name IN ${spellings}` : undefined;
  return db
    .select()
    .from(customers)
    .where(and(ne(customers.id, id), or(sharesContact, sharesName)))
    .orderBy(sql`NOT ${sharesContact}`, customers.id)
    .limit(MOST_SUGGESTIONS)
    .all()
    .map(toListedCustomer);
}

/** The emails of logins that have this record's email or placed its orders, and are joined to none. */
export function unjoinedLoginsOf({ id }: CustomerRow): string[] {
  const placers = db
    .select({ id: orders.userId })
    .from(orders)
    .where(and(eq(orders.customerId, id), isNotNull(orders.userId)));
  return db
    .select({ email: users.email })
    .from(users)
    .leftJoin(customers, eq(customers.userId, users.id))
    .where(
      and(
        or(inArray(users.id, placers), inArray(users.email, checkedEmailsOf(id))),
        sql`+${users.role} = 'customer'`,
        isNull(users.deletedAt),
        isNull(customers.id),
      ),
    )
    .all()
    .map(({ email }) => email);
}
