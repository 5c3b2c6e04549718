import { and, eq, gte, inArray, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { bankCredits } from "~/db/schema";
import type { Kobo } from "~/lib/money";
import { STATEMENT_LIMITS } from "~/lib/payments/statement";
import { matchBankCredits } from "./match";
import { inOrder, openBankCredits, updateBankCredit, type BankCredit } from "./records";
import { noteReversal } from "./reversals";

// A tie says that a credit is a transfer already confirmed by hand. It moves no money.

function tie(credits: BankCredit[]): number {
  let tied = 0;
  for (const [at, { verdict, suggestions }] of matchBankCredits(credits).entries()) {
    const [credit, match] = [credits[at], suggestions[0]];
    if (verdict !== "sure" || !credit || !match?.paymentId) continue;
    updateBankCredit(credit.id, { paymentId: match.paymentId, wasByHand: true });
    if (credit.isReversed) noteReversal(credit, match.order.id);
    tied += 1;
  }
  return tied;
}

/** Ties the open credits of these amounts that surely have been confirmed, and counts them. */
export function tieOpenCredits(amounts: Kobo[]): number {
  return transaction(() => tie(openBankCredits(inArray(bankCredits.amount, amounts))));
}

/** Finds transfers confirmed by hand that never came. Call it once the true credits have theirs. */
export function tieReversedCredits(amounts: Kobo[], firstDay: number): void {
  transaction(() => {
    const reversed = db
      .select()
      .from(bankCredits)
      .where(
        and(
          inArray(bankCredits.amount, amounts),
          gte(bankCredits.day, firstDay),
          eq(bankCredits.isReversed, true),
          isNull(bankCredits.paymentId),
        ),
      )
      .limit(STATEMENT_LIMITS.matched);
    tie(inOrder(reversed.all()));
  });
}
