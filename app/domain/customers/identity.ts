import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";

// Everything that may be one person's. It errs towards yes, so it only ever withholds something:
// a first order's discount, or a reminder.

export interface Identity {
  userId: number | null;
  email: string | null;
  phone?: string | null;
  handle?: string | null;
  customerId?: number | null;
}

/** An `Identity`, any part of which may be a column of an outer query. */
type Who = { [Key in keyof Identity]: Identity[Key] | SQL };

function recordsOf({ userId, email, phone = null, handle = null, customerId = null }: Who) {
  return sql`(SELECT customer_id FROM contacts WHERE value IN (${email}, ${phone}, ${handle})
    UNION ALL SELECT id FROM customers WHERE user_id = ${userId} OR id = ${customerId})`;
}

/** A condition on orders. */
export function ordersBy(person: Who): SQL {
  return sql`(user_id = ${person.userId} OR customer_id IN ${recordsOf(person)})`;
}

/** Orders imported from another shop count, and cancelled ones do not. */
export function hasOrdered(person: Identity): boolean {
  const found = db.get(sql`
    SELECT 1 FROM customers WHERE id IN ${recordsOf(person)} AND order_count > 0
    UNION ALL SELECT 1 FROM orders
    WHERE user_id = ${person.userId} AND +status NOT IN ('checkout', 'cancelled')`);
  return found !== undefined;
}
