import { plainLetters } from "~/lib/text";

// Statements, alerts and customers each space, case and punctuate the same words differently.

/** Capitals and digits alone. */
export function compact(text: string): string {
  return plainLetters(text.normalize("NFKC"))
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** What any narration may say, and the titles that a name may have. */
const COMMON = new Set(
  `TRANSFER TRF TRSF TFR FROM FRM TO FOR OF AND THE VIA NIP NIBSS FT MOB MOBILE APP USSD WEB INWARD
  INSTANT BETWEEN CUSTOMERS CUSTOMER PAYMENT PAY ORDER REF CREDIT DEBIT BANK PLC LTD LIMITED NIGERIA
  MFB OPAY PALMPAY KUDA MONIEPOINT GTB GTBANK ZENITH UBA ACCESS REVERSAL REVERSED REVERSE REV RVSL
  RSVL RVS TRANSACTION MR MRS MISS MS DR CHIEF ALHAJI ALHAJA`.split(/\s+/),
);

/** The words that could tell one person or one transfer from another. */
export function telltaleWords(text: string): string[] {
  const words = plainLetters(text)
    .toUpperCase()
    .replace(/['’]/g, "")
    .match(/[A-Z0-9]{2,}/g);
  return [...new Set(words)].filter((word) => !COMMON.has(word));
}

export const wordsOf = (row: { sender: string; narration: string }) =>
  telltaleWords(`${row.sender} ${row.narration}`);

/** Null for one that is too short to identify anything, or that a spreadsheet may have rounded. */
export function telltaleReference(cell: string): string | null {
  const reference = compact(cell).replace(/^0+(?=\d+$)/, "");
  const mayBeRounded = /^[\d.,]+E\+?\d{1,2}$/i.test(cell) || /^\d{15}0+$/.test(reference);
  return reference.length < 8 || mayBeRounded ? null : reference.slice(0, 80);
}
