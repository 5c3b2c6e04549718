import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import type { ContactKind } from "~/lib/customers/contacts";
import { isEveryone, type Audience } from "~/lib/marketing/letters";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import { findAnyProduct } from "../catalogue/products";
import { customersFitting } from "../customers/list";

/** A query for the newest checked contact, of those that fit, of each customer who is meant. */
function contactsOf(audience: Audience, kind: ContactKind, fits = sql`TRUE`): SQL {
  return sql`SELECT id AS customerId, (
      SELECT value FROM contacts
      WHERE customer_id = customers.id AND kind = ${kind} AND NOT is_unchecked AND ${fits}
      ORDER BY rowid DESC LIMIT 1
    ) AS contact
    FROM customers WHERE ${customersFitting({ ...audience, hasConsent: true })}`;
}

/** A query for the ids of the subscribers who would get the email. */
export function subscribersIn(audience: Audience): SQL {
  if (isEveryone(audience)) return sql`SELECT id FROM subscribers`;
  const isSubscribed = sql`EXISTS (SELECT 1 FROM subscribers WHERE email = value)`;
  return sql`SELECT id FROM subscribers
    WHERE email IN (SELECT contact FROM (${contactsOf(audience, "email", isSubscribed)}))`;
}

export function countEmails(audience: Audience): number {
  return db.get<{ total: number }>(sql`SELECT count(*) AS total FROM (${subscribersIn(audience)})`)
    .total;
}

/** Those who have a phone, oldest record first. */
export function phonesIn(audience: Audience) {
  return db
    .values<[number, string | null]>(sql`${contactsOf(audience, "phone")} ORDER BY id`)
    .flatMap(([customerId, phone]) => (phone ? { customerId, phone } : []));
}

/** "Customers who agreed to offers: bought Shea Butter, tagged vip" */
export function describeAudience(audience: Audience): string {
  if (isEveryone(audience)) return "Everyone who agreed to news and offers";
  const { search, bought, productId, quietDays, tag, minSpend, owing, hasCredit } = audience;
  const parts = [
    search && `matching “${search}”`,
    productId && `bought ${findAnyProduct(productId)?.name ?? "a product that is gone"}`,
    bought && `bought “${bought}”`,
    quietDays && `no order for ${plural(quietDays, "day")}`,
    tag && `tagged ${tag}`,
    minSpend && `spent ${formatNaira(minSpend)} or more`,
    owing && "owing",
    hasCredit && "with store credit",
  ];
  return `Customers who agreed to offers: ${parts.filter(Boolean).join(", ")}`;
}
