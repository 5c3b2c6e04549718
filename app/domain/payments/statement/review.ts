import { desc, eq, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { bankCredits, bankReversals, orders, payments } from "~/db/schema";
import { DAY } from "~/lib/clock";
import { paginate, type Paging } from "~/lib/paging";
import type {
  OrderToPay,
  Proposal,
  SettledBankCredit,
  Suggestion,
  UnclearReversal,
} from "~/lib/payments/statement";
import { readFact, writeFact } from "../../installation";
import { orderRow } from "../../orders/records";
import { countRows } from "../../rows";
import { openClaims, ordersToPayNumbered, searchPayable } from "../awaited";
import { hasRefund } from "../view";
import { candidatesFor, handPaymentsOf, isBeforeConfirming, isNear } from "./candidates";
import { matchBankCredits } from "./match";
import {
  bankCreditsOf,
  isOpen,
  openBankCredits,
  unplacedReversals,
  type BankCredit,
} from "./records";
import { mayReverse, REVERSAL_TIME } from "./reversals";
import { compact } from "./words";

const MOST_CHOICES = 20;
const MOST_WARNINGS = 20;

function settled(condition: SQL, limit: number, offset = 0): SettledBankCredit[] {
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
    .all()
    .map((row) => ({
      ...row,
      hasRefund: row.orderId !== null && hasRefund(orderRow(row.orderId)),
    }));
}

/** Credits that paid for an order, were set aside or were reversed, the newest first. */
export function listSettledBankCredits(paging: Paging) {
  const isSettled = sql`NOT ${isOpen}`;
  return paginate(countRows(bankCredits, isSettled), paging, (limit, offset) =>
    settled(isSettled, limit, offset),
  );
}

/** Transfers that stand as paid, though the bank has taken them back. */
export function reversedPayments(): SettledBankCredit[] {
  return settled(
    sql`is_reversed = 1 AND payment_id IS NOT NULL AND is_set_aside = 0`,
    MOST_WARNINGS,
  );
}

/** The orders that a credit paid for or, if it paid for none, on which it may have been confirmed by hand. */
function ordersRestingOn(credit: BankCredit): UnclearReversal["orders"] {
  if (credit.paymentId !== null) {
    const paid = settled(eq(bankCredits.id, credit.id), 1);
    return paid.map(({ orderId, orderNumber }) => ({
      id: orderId ?? "",
      number: orderNumber ?? "",
    }));
  }
  return candidatesFor([credit])
    .ofAmount(credit)
    .filter((one) => one.hand && isNear(credit, one) && isBeforeConfirming(credit, one.hand))
    .slice(0, MOST_CHOICES)
    .map(({ order }) => ({ id: order.id, number: order.number }));
}

function namelessReversals(): UnclearReversal[] {
  const unseen = unplacedReversals(eq(bankReversals.isSeen, false));
  return unseen.slice(-MOST_WARNINGS).map((reversal) => {
    const { id, day, minute, amount } = reversal;
    const orders = bankCreditsOf(amount, day - REVERSAL_TIME, day)
      .filter((credit) => !credit.isReversed && mayReverse(reversal, credit))
      .slice(-MOST_CHOICES)
      .flatMap(ordersRestingOn);
    const distinct = [...new Map(orders.map((order) => [order.id, order])).values()];
    return { of: "reversal", id, day, minute, amount, orders: distinct };
  });
}

function lostCredits(): UnclearReversal[] {
  const isLost = sql`is_reversed = 1 AND payment_id IS NULL AND is_set_aside = 0`;
  const newest = db.select().from(bankCredits).where(isLost).orderBy(desc(bankCredits.day));
  return newest
    .limit(MOST_WARNINGS)
    .all()
    .map((credit) => {
      const { id, day, minute, amount } = credit;
      return { of: "credit", id, day, minute, amount, orders: ordersRestingOn(credit) };
    });
}

/** Money that the bank took back, and that may be a transfer which stands as paid. */
export function unclearReversals(): UnclearReversal[] {
  return [...namelessReversals(), ...lostCredits()].filter(({ orders }) => orders.length > 0);
}

/** The last day that any statement has shown. */
export const statementsUntil = () => Number(readFact("statements-until")) || undefined;

export function noteStatementUntil(day: number): void {
  if (day > (statementsUntil() ?? 0)) writeFact("statements-until", String(day));
}

/** What each open credit seems to be, oldest first, and how many older ones are not looked at. */
export function reviewBankCredits() {
  const proposals = matchBankCredits(openBankCredits());
  return { proposals, unread: countRows(bankCredits, isOpen) - proposals.length };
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
