import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { DAY, MINUTE } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { groupBy } from "~/lib/lists";
import type { Kobo } from "~/lib/money";
import { timeOf, type Moment, type OrderToPay } from "~/lib/payments/statement";
import { isAmong } from "../../text-search";
import { ordersToPayNumbered, payableWith, ORDER_TO_PAY } from "../awaited";
import type { BankCredit } from "./records";
import { compact, telltaleReference, telltaleWords, wordsOf } from "./words";

/** A transfer that was confirmed by hand, and that no credit is tied to. */
export interface HandPayment {
  paymentId: number;
  received: Kobo;
  confirmedAt: number;
  bankReference: string | null;
}

/** What a credit may be: the money that an order waits for, or money that it has been given. */
export interface Candidate {
  order: OrderToPay;
  amount: Kobo;
  hand?: HandPayment;
}

/** A weekend's transfers may be dated on the next working day. */
const POSTING_TIME = 4 * DAY;
/** A chat's order is often entered after its money has come. */
const EARLIEST = 7 * DAY;
/** No two clocks agree. */
const SLACK = 10 * MINUTE;
const NUMBER_LENGTH = 6;
const MOST_NAME_WORDS = 6;

export const isAfterOrder = (credit: Moment, { placedAt }: OrderToPay) =>
  credit.minute === null ? credit.day >= startOfDay(placedAt) : timeOf(credit) >= placedAt - SLACK;

export const isBeforeConfirming = (credit: Moment, { confirmedAt }: HandPayment) =>
  timeOf(credit) <= confirmedAt + SLACK;

/** Whether the dates leave it possible at all. */
export const isNear = ({ day }: Moment, { order, hand }: Candidate) =>
  day >= order.placedAt - EARLIEST && (!hand || day <= hand.confirmedAt + POSTING_TIME);

function handPayments(condition: SQL, from: SQL): Candidate[] {
  const rows = db.all<OrderToPay & HandPayment>(sql`
    SELECT ${ORDER_TO_PAY}, payments.id AS paymentId, received, received_at AS confirmedAt,
      bank_reference AS bankReference
    FROM ${from} CROSS JOIN orders ON orders.id = payments.order_id
    WHERE method = 'transfer' AND payments.status = 'paid' AND ${condition}
      AND NOT EXISTS (SELECT 1 FROM bank_credits WHERE payment_id = payments.id)
    ORDER BY received_at`);
  return rows.map(({ paymentId, received, confirmedAt, bankReference, ...order }) => ({
    order,
    amount: received,
    hand: { paymentId, received, confirmedAt, bankReference },
  }));
}

/** Those of these orders' transfers that were confirmed by hand, whatever their amounts. */
export const handPaymentsOf = (orderIds: string[]) =>
  handPayments(isAmong(sql`order_id`, orderIds), sql`payments INDEXED BY payments_by_order`);

function pairsOf(words: string[]): string[] {
  const sorted = words.slice(0, MOST_NAME_WORDS).sort();
  return sorted.flatMap((first, at) => sorted.slice(at + 1).map((second) => `${first} ${second}`));
}

/** Indexes candidates by amount and two words of a name, since banks put the words in any order. */
function byName(candidates: Candidate[]) {
  const known = new Set<string>();
  const index = new Map<string, Set<Candidate>>();
  for (const candidate of candidates) {
    const { customerName, claimedBy } = candidate.order;
    for (const words of [customerName, claimedBy ?? ""].map(telltaleWords)) {
      for (const word of words) known.add(`${candidate.amount} ${word}`);
      for (const key of pairsOf(words).map((pair) => `${candidate.amount} ${pair}`)) {
        index.set(key, (index.get(key) ?? new Set()).add(candidate));
      }
    }
  }
  return (credit: BankCredit) => {
    const words = wordsOf(credit).filter((word) => known.has(`${credit.amount} ${word}`));
    return pairsOf(words).map((pair) => index.get(`${credit.amount} ${pair}`) ?? []);
  };
}

/** Banks and buyers run a number into other words, or break it with a space. */
function numbersIn(narration: string, orders: Map<string, OrderToPay>): OrderToPay[] {
  const found = new Set<OrderToPay>();
  for (const run of compact(narration).match(/[2-9A-HJKMNP-TV-Z]{6,}/g) ?? []) {
    for (let at = 0; at + NUMBER_LENGTH <= run.length; at += 1) {
      const order = orders.get(run.slice(at, at + NUMBER_LENGTH));
      if (order) found.add(order);
    }
  }
  return [...found];
}

/** Reads all that these credits may be, and indexes it so that no credit is compared with it all. */
export function candidatesFor(credits: BankCredit[]) {
  const amounts = credits.map(({ amount }) => amount);
  const since = Math.min(...credits.map(({ day }) => day)) - POSTING_TIME;
  const unpaid = payableWith(amounts);
  const byHand = handPayments(
    sql`received_at >= ${since} AND ${isAmong(sql`received`, amounts)}`,
    sql`payments INDEXED BY payments_by_transfer`,
  );
  const all: Candidate[] = [
    ...byHand,
    ...unpaid.map((order) => ({ order, amount: order.expected })),
  ];

  // Any order at all is found by its number as a word of its own.
  const orders = new Map(all.map(({ order }) => [order.number, order]));
  const words = credits.flatMap(({ narration }) => narration.match(/\b[A-Z2-9]{6}\b/gi) ?? []);
  const others = words.map((word) => word.toUpperCase()).filter((word) => !orders.has(word));
  for (const order of ordersToPayNumbered(others)) orders.set(order.number, order);

  const partPaid = [...orders.values()].filter(({ expected }) => expected > 0).map(({ id }) => id);
  const byAmount = groupBy(all, ({ amount }) => String(amount));
  const byOrder = groupBy(all, ({ order }) => order.id);
  const byReference = groupBy(
    byHand,
    ({ hand }) => telltaleReference(hand?.bankReference ?? "") ?? "",
  );
  const paidByHand = groupBy(handPaymentsOf(partPaid), ({ order }) => order.id);

  return {
    numberedIn: ({ narration }: BankCredit) => numbersIn(narration, orders),
    /** Lists that may overlap. */
    namedIn: byName(all),
    ofAmount: ({ amount }: BankCredit) => byAmount.get(String(amount)) ?? [],
    ofOrder: ({ id }: OrderToPay) => byOrder.get(id) ?? [],
    handPaymentsOf: ({ id }: OrderToPay) => paidByHand.get(id) ?? [],
    /** The transfer for which someone typed this credit's reference. */
    referredToBy: (credit: BankCredit) =>
      [credit.reference ?? [], credit.narration.match(/\w{8,}/g) ?? []]
        .flat()
        .flatMap((reference) => byReference.get(telltaleReference(reference) ?? "none") ?? [])
        .find(({ amount }) => amount === credit.amount),
  };
}

export type Candidates = ReturnType<typeof candidatesFor>;
