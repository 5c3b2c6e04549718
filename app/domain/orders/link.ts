import { and, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { NO_ACTOR } from "~/lib/audit";
import type { LinkedOrder } from "~/lib/orders/link";
import { refileOrder } from "../customers/filing";
import { paymentRecordsOf } from "../payments/view";
import { orderRow, updateOrder } from "./records";
import { newsOf, toOrder } from "./view";

/** The placed order that a private link names, with the money that has come for it. */
export function findLinkedOrder(token: string): LinkedOrder | undefined {
  const where = and(
    eq(orders.linkToken, token),
    // Said as the index says it, so that SQLite uses the index.
    sql`link_token <> '' AND +status <> 'checkout'`,
  );
  const row = db.select().from(orders).where(where).get();
  if (!row) return undefined;

  const receipts = paymentRecordsOf(row.id)
    .filter((payment) => payment.received > 0)
    .map(({ id, method, received, date }) => ({ id, method, received, date }));
  return { ...toOrder(row), phone: row.phone, news: newsOf(row.id), receipts };
}

/** For the email that a buyer gave to pay with. */
export function changeEmail(orderId: string, email: string): void {
  transaction(() => {
    const order = orderRow(orderId);
    const what = order.email ? "changed, since Paystack refused the first" : "added";
    updateOrder(orderId, { email }, `Email ${what}`, NO_ACTOR);
    if (order.status !== "checkout") refileOrder(orderId, { isChecked: false });
  });
}
