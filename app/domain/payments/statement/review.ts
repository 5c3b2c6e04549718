import { count, eq, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { bankCredits, orders, payments } from "~/db/schema";
import { paginate, type Paging } from "~/lib/paging";
import type { Proposal, SettledCredit, Suggestion } from "~/lib/payments/statement";
import { readFact } from "../../installation";
import { openClaims, ordersToPayNumbered, searchPayable } from "../awaited";
import { candidatesFor, handPaymentsOf, isNear } from "./candidates";
import { matchCredits } from "./match";
import { isOpen, openCredits, unplacedReversals, type BankCredit } from "./records";
import { mayReverse } from "./reversals";
import { compact } from "./words";

const MOST_CHOICES = 20;
const MOST_WARNINGS = 20;

const countOf = (condition: SQL | undefined) =>
  db.select({ count: count() }).from(bankCredits).where(condition).get()?.count ?? 0;

function settled(condition: SQL, limit: number, offset = 0): SettledCredit[] {
  const { id, day, minute, amount, sender, narration } = bankCredits;
  const { isReversed, isSetAside, wasByHand, paymentId } = bankCredits;
  const credit = { id, day, minute, amount, sender, narration, isReversed, isSetAside, wasByHand };
  return db
    .select({ ...credit, paymentId, orderId: orders.id, orderNumber: orders.number })
    .from(bankCredits)
    .leftJoin(payments, eq(payments.id, paymentId))
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .where(condition)
    .orderBy(sql`${day} DESC, ${minute} DESC, ${id} DESC`)
    .limit(limit)
    .offset(offset)
    .all();
}

/** Credits that paid for an order, were set aside or were reversed, the newest first. */
export function listSettledCredits(paging: Paging) {
  const isSettled = sql`NOT ${isOpen}`;
  return paginate(countOf(isSettled), paging, (limit, offset) => settled(isSettled, limit, offset));
}

/** Confirmed transfers that the bank took back, or may have: its reversal did not say whose. */
export function reversedPayments(): SettledCredit[] {
  const isPaying = sql`payment_id IS NOT NULL AND is_set_aside = 0`;
  const certain = settled(sql`is_reversed = 1 AND ${isPaying}`, MOST_WARNINGS);
  const possible = unplacedReversals(sql`is_seen = 0`)
    .slice(-MOST_WARNINGS)
    .flatMap((reversal) => []);
  return [...certain, ...possible];
}
