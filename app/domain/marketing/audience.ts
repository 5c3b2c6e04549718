import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { isEveryone, type Audience } from "~/lib/marketing/letters";
import { formatNaira } from "~/lib/money";
import { plural } from "~/lib/text";
import { findAnyProduct } from "../catalogue/products";
import { customerIds } from "../customers/list";
import { isAmong } from "../text-search";

/** The newest checked contact of this kind of each customer who is meant, among those that fit. */
function contactsOf(audience: Audience, kind: "email" | "phone", fits = sql`TRUE`): SQL {
  const ids = customerIds({ ...audience, hasConsent: true });
  return sql`SELECT customer_id, value, max(rowid) FROM contacts
    WHERE ${isAmong(sql`customer_id`, ids)} AND kind = ${kind} AND NOT is_unchecked AND ${fits}
    GROUP BY customer_id`;
}

/** A query for the ids of the subscribers who would get the email. */
export function subscribersIn(audience: Audience): SQL {
  if (isEveryone(audience)) return sql`SELECT id FROM subscribers`;
  const isSubscribed = sql`EXISTS (SELECT 1 FROM subscribers WHERE email = value)`;
  return sql`SELECT id FROM subscribers
    WHERE email IN (SELECT value FROM (${contactsOf(audience, "email", isSubscribed)}))`;
}

export function countEmails(audience: Audience): number {
  return db.get<{ total: number }>(sql`SELECT count(*) AS total FROM (${subscribersIn(audience)})`)
    .total;
}

/** Those who have a phone, oldest record first. */
export function phonesIn(audience: Audience): { customerId: number; phone: string }[] {
  return db.all(sql`SELECT customer_id AS customerId, value AS phone
    FROM (${contactsOf(audience, "phone")}) ORDER BY customer_id`);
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
