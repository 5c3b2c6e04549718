import { count, eq, gte, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { bankCredits, bankReversals, orders, payments } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { paginate, type Paging } from "~/lib/paging";
import type {
  OrderToPay,
  Proposal,
  SettledCredit,
  Suggestion,
  UnclearReversal,
} from "~/lib/payments/statement";
import { readFact, writeFact } from "../../installation";
import { openClaims, ordersToPayNumbered, searchPayable } from "../awaited";
import { candidatesFor, handPaymentsOf, isNear } from "./candidates";
import { matchCredits } from "./match";
import { isOpen, openCredits, unplacedReversals, type BankCredit } from "./records";
import { mayReverse, REVERSAL_TIME } from "./reversals";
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

/** Transfers that stand as paid, though the bank has taken them back. */
export function reversedPayments(): SettledCredit[] {
  return settled(
    sql`is_reversed = 1 AND payment_id IS NOT NULL AND is_set_aside = 0`,
    MOST_WARNINGS,
  );
}

/** Recent reversals that may be of a transfer that stands as paid. */
export function unclearReversals(): UnclearReversal[] {
  const recent = unplacedReversals(gte(bankReversals.day, now() - REVERSAL_TIME));
  return recent.slice(-MOST_WARNINGS).flatMap((reversal) => {
    const { id, day, minute, amount } = reversal;
    const isPaying = sql`${bankCredits.amount} = ${amount} AND is_reversed = 0
      AND ${bankCredits.day} BETWEEN ${day - REVERSAL_TIME} AND ${day}`;
    const paid = settled(sql`${isPaying} AND payment_id IS NOT NULL`, MOST_CHOICES)
      .filter((credit) => mayReverse(reversal, credit))
      .map(({ orderId, orderNumber }) => ({ id: orderId ?? "", number: orderNumber ?? "" }));
    return paid.length > 0 ? { id, day, minute, amount, orders: paid } : [];
  });
}

/** The last day that any statement has shown. */
export const statementsUntil = () => Number(readFact("statements-until")) || undefined;

export function noteStatementUntil(day: number): void {
  if (day > (statementsUntil() ?? 0)) writeFact("statements-until", String(day));
}

/** What each open credit seems to be, oldest first, and how many older ones are not looked at. */
export function reviewCredits() {
  const proposals = matchCredits(openCredits());
  return { proposals, unread: countOf(isOpen) - proposals.length };
}

/** Buyers who said that they had paid by the statements' last day, and whom no credit may be from. */
export function claimsWithNoMoney(proposals: Proposal[]): OrderToPay[] {
  const until = statementsUntil();
  if (until === undefined) return [];
  const suggested = new Set(
    proposals.flatMap(({ suggestions }) => suggestions.map(({ order }) => order.id)),
  );
  const inDoubt = proposals.filter(({ verdict }) => verdict === "check");
  const doubted = new Set(inDoubt.map(({ credit }) => credit.amount));
  return openClaims().filter(
    ({ id, claimedAt, expected }) =>
      (claimedAt ?? 0) < until + DAY && !suggested.has(id) && !doubted.has(expected),
  );
}

/** What a person may choose for a credit: transfers of its amount, then orders that a search finds. */
export function choicesFor(credit: BankCredit, search: string): Suggestion[] {
  const numbered = ordersToPayNumbered([compact(search)]);
  const nearby = search
    ? handPaymentsOf(numbered.map(({ id }) => id))
    : candidatesFor([credit])
        .ofAmount(credit)
        .filter((one) => isNear(credit, one));
  const confirmed = nearby.flatMap(({ order, amount, hand }) =>
    hand && amount === credit.amount ? { order, paymentId: hand.paymentId } : [],
  );

  const found = [...numbered, ...searchPayable(search, credit.amount, MOST_CHOICES)];
  const distinct = [...new Map(found.map((order) => [order.id, order])).values()];
  return [
    ...confirmed.slice(-MOST_CHOICES),
    ...distinct.map((order) => ({ order, paymentId: null })),
  ];
}
