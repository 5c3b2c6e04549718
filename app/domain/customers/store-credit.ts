import { desc, eq, sql, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { customers, orders, storeCredit } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { DAY } from "~/lib/clock";
import type {
  StoreCreditEntry,
  StoreCreditMoves,
  StoreCreditReason,
} from "~/lib/customers/store-credit";
import { formatNaira, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import type { Period } from "~/lib/reports/figures";
import { audit } from "../audit-log";
import { customerRow } from "./records";

interface Movement {
  customerId: number | null;
  change: Kobo;
  reason: StoreCreditReason;
  orderId?: string;
  actorId: ActorId;
}

/** The only way in which a customer's store credit changes. The caller holds a transaction. */
export function moveStoreCredit(movement: Movement): void {
  const { customerId, change } = movement;
  if (customerId === null) {
    throw new Refusal("Store credit needs a customer, and this order has no phone or email");
  }
  const balance = customerRow(customerId).storeCredit;
  if (balance + change < 0) {
    throw new Refusal(`Only ${formatNaira(balance)} of store credit is left`, { field: "amount" });
  }
  db.insert(storeCredit).values(movement).run();
}

/** Records that the owner has sent a customer's credit back. A form sent twice records once. */
export function payOutStoreCredit(
  customerId: number,
  { amount, balanceSeen }: { amount: Kobo; balanceSeen: Kobo },
  actorId: ActorId,
): void {
  transaction(() => {
    const balance = customerRow(customerId).storeCredit;
    if (balance !== balanceSeen) {
      throw new Refusal(`The credit is ${formatNaira(balance)} now, so nothing was recorded`, {
        kind: "conflict",
      });
    }
    if (amount <= 0) throw new Refusal("Amount must be more than 0", { field: "amount" });
    moveStoreCredit({ customerId, change: -amount, reason: "paid-out", actorId });
    // The log cannot be erased, so it names no one.
    const message = `Customer ${customerId}: ${formatNaira(amount)} of store credit paid back`;
    audit({ topic: "money", message, path: `/admin/customers/${customerId}`, actorId });
  });
}

/** Newest first. */
export function storeCreditOf(customerId: number): StoreCreditEntry[] {
  const { id, change, reason, createdAt } = storeCredit;
  return db
    .select({ id, change, reason, createdAt, order: { id: orders.id, number: orders.number } })
    .from(storeCredit)
    .leftJoin(orders, eq(orders.id, storeCredit.orderId))
    .where(eq(storeCredit.customerId, customerId))
    .orderBy(desc(id))
    .all();
}

/** What the shop owes all of its customers. */
export function totalStoreCredit(): Kobo {
  const total = sql<Kobo>`total(${customers.storeCredit})`;
  return db.select({ total }).from(customers).get()?.total ?? 0;
}

/** How the shop's debt in store credit moved over a period of whole days. */
export function storeCreditOver({ from, to }: Period): StoreCreditMoves {
  const sumOf = (which: SQL) => sql<Kobo>`total(change) FILTER (WHERE ${which})`;
  const during = (...reasons: StoreCreditReason[]) =>
    sumOf(sql`created_at >= ${from} AND reason IN ${reasons}`);
  return db.get<StoreCreditMoves>(sql`
    SELECT ${sumOf(sql`created_at < ${from}`)} AS opening, ${during("refund")} AS kept,
      ${during("spent", "undone")} AS spent, ${during("paid-out")} AS paidBack,
      total(change) AS closing
    FROM store_credit WHERE created_at < ${to + DAY}`);
}
