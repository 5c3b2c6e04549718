import { and, eq, isNotNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { bankReversals } from "~/db/schema";
import { DAY } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { firstDayKept, timeOf, type Moment, type StatementRow } from "~/lib/payments/statement";
import { recordEvent } from "../../orders/records";
import { paymentRow } from "../../refunds/records";
import { pairUp } from "./overlap";
import { bankCreditsOf, updateBankCredit, type BankCredit } from "./records";
import { compact, wordsOf } from "./words";

/** How long after a credit its reversal may come. */
export const REVERSAL_TIME = 14 * DAY;

export function mayReverse(reversal: Moment, credit: Moment): boolean {
  const latest = reversal.minute === null ? reversal.day + DAY - 1 : timeOf(reversal);
  return timeOf(credit) <= latest && reversal.day - credit.day <= REVERSAL_TIME;
}

export function noteReversal({ amount }: BankCredit, orderId: string): void {
  recordEvent(orderId, `The bank statement shows the transfer of ${formatNaira(amount)} reversed`);
}

/** A payment that it made stands until a person undoes it: the parcel may have left. */
export function reverseBankCredit(credit: BankCredit): void {
  if (credit.isReversed) return;
  updateBankCredit(credit.id, { isReversed: true, isSetAside: false });
  const orderId = credit.paymentId === null ? null : paymentRow(credit.paymentId).orderId;
  if (orderId) noteReversal(credit, orderId);
}

interface Suspect {
  credit: BankCredit;
  words: string[];
}

/** The credit that a reversal quotes, or the only one when it quotes nothing. */
function creditTakenBack(row: StatementRow, suspects: Suspect[]): BankCredit | undefined {
  const own = new Set(wordsOf(row));
  const quoted = compact(`${row.narration} ${row.reference ?? ""}`);
  const scored = suspects
    .filter(({ credit }) => mayReverse(row, credit))
    .map(({ credit, words }) => {
      const shared = words.filter((word) => own.has(word)).length;
      const isQuoted = credit.reference !== null && quoted.includes(credit.reference);
      return { credit, score: (isQuoted ? 100 : 0) + shared };
    });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  if (best < Math.min(2, own.size)) return undefined;

  const likeliest = scored.filter(({ score }) => score === best).map(({ credit }) => credit);
  const [first] = likeliest;
  if (likeliest.some((one) => one.fingerprint !== first?.fingerprint || one.day !== first.day)) {
    return undefined;
  }
  // Of twins, the bank may have marked one already, and it is kinder to lose one that paid nothing.
  const marked = likeliest.find(({ isReversed }) => isReversed);
  return marked ?? likeliest.find(({ paymentId }) => paymentId === null) ?? first;
}

/** Stores that there were these reversals, of one day and amount, and answers with those not placed. */
export function saveReversals(rows: StatementRow[]): { id: number; row: StatementRow }[] {
  const [first] = rows;
  if (!first || first.day < firstDayKept()) return [];

  return transaction(() => {
    const alike = and(eq(bankReversals.amount, first.amount), eq(bankReversals.day, first.day));
    const { pairs } = pairUp(rows, db.select().from(bankReversals).where(alike).all());
    return rows.flatMap((row) => {
      const { id, creditId } =
        pairs.get(row) ?? db.insert(bankReversals).values(row).returning().get();
      return creditId === null ? { id, row } : [];
    });
  });
}

/** Finds the credit that a stored reversal took back, if the row leaves no doubt. */
export function placeReversal(id: number, row: StatementRow): void {
  transaction(() => {
    const placed = db
      .select({ id: bankReversals.id, creditId: bankReversals.creditId })
      .from(bankReversals)
      .where(and(eq(bankReversals.amount, row.amount), isNotNull(bankReversals.creditId)))
      .all();
    if (placed.some((reversal) => reversal.id === id)) return;

    const taken = new Set(placed.map(({ creditId }) => creditId));
    const suspects = bankCreditsOf(row.amount, row.day - REVERSAL_TIME, row.day)
      .filter((credit) => !taken.has(credit.id))
      .map((credit) => ({ credit, words: wordsOf(credit) }));
    const credit = creditTakenBack(row, suspects);
    if (!credit) return;

    db.update(bankReversals).set({ creditId: credit.id }).where(eq(bankReversals.id, id)).run();
    reverseBankCredit(credit);
  });
}
