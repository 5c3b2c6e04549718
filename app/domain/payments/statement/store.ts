import { transaction } from "~/db/connection";
import { bankCredits } from "~/db/schema";
import { inserter } from "~/db/statements";
import { firstDayKept, type IncomingBankCredit } from "~/lib/payments/statement";
import { mayBeAtOneTime, pairUp } from "./overlap";
import { bankCreditsOf, updateBankCredit, type BankCredit } from "./records";
import { reverseBankCredit } from "./reversals";
import { wordsOf } from "./words";

const addCredit = inserter(bankCredits);

/** Makes a test of whether a row could be one of these credits, as another export words it. */
function rewordingOf(credits: BankCredit[]) {
  const others = credits.map((credit) => ({ credit, words: wordsOf(credit) }));
  return (row: IncomingBankCredit) => {
    const own = new Set(wordsOf(row));
    return others.some(({ credit, words }) => {
      if (!mayBeAtOneTime(row, credit)) return false;
      if (row.reference !== null && row.reference === credit.reference) return true;
      if (row.minute !== null && row.minute === credit.minute) return true;
      const shared = words.filter((word) => own.has(word)).length;
      return shared >= 2 || own.size < 2 || words.length < 2;
    });
  };
}

/** Stores a statement's credits of one day and amount, and answers with how many are new money. */
export function saveBankCredits(rows: IncomingBankCredit[]): number {
  const [first] = rows;
  if (!first || first.day < firstDayKept()) return 0;

  return transaction(() => {
    // Of two that are alike in all, a reversal takes the one that has paid for nothing.
    const stored = bankCreditsOf(first.amount, first.day, first.day).sort(
      (a, b) => Number(a.paymentId !== null) - Number(b.paymentId !== null),
    );
    const reversedFirst = [...rows].sort((a, b) => Number(b.isReversed) - Number(a.isReversed));
    const { pairs, unpaired } = pairUp(reversedFirst, stored);

    for (const [row, credit] of pairs) {
      const minute = credit.minute ?? row.minute;
      const reference = credit.reference ?? row.reference;
      if (minute !== credit.minute || reference !== credit.reference) {
        updateBankCredit(credit.id, { minute, reference });
      }
      if (row.isReversed) reverseBankCredit(credit);
    }

    const mayRepeat = rewordingOf(unpaired);
    const fresh = rows.filter((row) => !pairs.has(row));
    for (const row of fresh) addCredit({ ...row, mayRepeat: mayRepeat(row) });
    return fresh.filter((row) => !row.isReversed).length;
  });
}
