import { and, desc, eq, gte, isNull, lt, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { bankCredits, bankReversals } from "~/db/schema";
import { firstDayKept, STATEMENT_LIMITS, timeOf } from "~/lib/payments/statement";
import { existing } from "~/lib/refusal";

export type BankCredit = typeof bankCredits.$inferSelect;

export const findBankCredit = (id: number) =>
  db.select().from(bankCredits).where(eq(bankCredits.id, id)).get();

export const bankCredit = (id: number) => existing(findBankCredit(id), "Credit");

export function updateBankCredit(id: number, changes: Partial<BankCredit>): void {
  db.update(bankCredits).set(changes).where(eq(bankCredits.id, id)).run();
}

/** Money that has been neither put to an order nor set aside. */
export const isOpen = and(
  sql`+${bankCredits.paymentId} IS NULL`,
  eq(bankCredits.isReversed, false),
  eq(bankCredits.isSetAside, false),
);

export const inOrder = (credits: BankCredit[]) =>
  credits.sort((a, b) => timeOf(a) - timeOf(b) || a.id - b.id);

/** The newest of them, in the order that they came. */
export function openBankCredits(condition?: SQL): BankCredit[] {
  const newest = db
    .select()
    .from(bankCredits)
    .where(and(isOpen, condition))
    .orderBy(desc(bankCredits.day))
    .limit(STATEMENT_LIMITS.matched);
  return inOrder(newest.all());
}

export const unplacedReversals = (condition?: SQL) =>
  db
    .select()
    .from(bankReversals)
    .where(and(isNull(bankReversals.creditId), condition))
    .all();

/** For a payment that is undone: its credit can pay for another order. */
export function freeBankCredit(paymentId: number, orderId: string | null): void {
  db.update(bankCredits)
    .set({ paymentId: null, wasByHand: false, isSetAside: false, undoneOrderId: orderId })
    .where(eq(bankCredits.paymentId, paymentId))
    .run();
}

/** Takes the names off the credits that paid for this order, once did, or give its number. */
export function forgetSenders(orderId: string): void {
  db.run(sql`UPDATE bank_credits SET sender = '', narration = ''
    WHERE payment_id IN (SELECT id FROM payments WHERE order_id = ${orderId})
      OR undone_order_id = ${orderId}
      OR instr(upper(narration), (SELECT number FROM orders WHERE id = ${orderId}))`);
}

export function deleteOldBankCredits(): void {
  db.delete(bankReversals).where(lt(bankReversals.day, firstDayKept())).run();
  db.delete(bankCredits).where(lt(bankCredits.day, firstDayKept())).run();
}

export const bankCreditsOf = (amount: number, firstDay: number, lastDay: number) =>
  db
    .select()
    .from(bankCredits)
    .where(
      and(
        eq(bankCredits.amount, amount),
        gte(bankCredits.day, firstDay),
        lt(bankCredits.day, lastDay + 1),
      ),
    )
    .all();

export const bankCreditsPaying = (orderId: string) =>
  db
    .select()
    .from(bankCredits)
    .where(sql`payment_id IN (SELECT id FROM payments WHERE order_id = ${orderId})`)
    .all();
