/** An amount of money: a whole number of kobo, 100 to the Naira. */
export type Kobo = number;

export const KOBO_PER_NAIRA = 100;

/** "₦12,500", or "₦4,249.15" when there are kobo. */
export function formatNaira(amount: Kobo): string {
  const size = Math.abs(amount);
  const naira = String(Math.floor(size / KOBO_PER_NAIRA)).replace(/\B(?=(\d{3})+$)/g, ",");
  const kobo = size % KOBO_PER_NAIRA;
  const fraction = kobo === 0 ? "" : `.${String(kobo).padStart(2, "0")}`;
  return `${amount < 0 ? "−" : ""}₦${naira}${fraction}`;
}

/** An amount as a form field holds it: "12,500", or nothing. */
export function typedNaira(amount: Kobo | null): string {
  return amount === null ? "" : formatNaira(amount).replace("₦", "");
}

const CURRENCY_SIGN = /^(₦|#|NGN|N)\s*/i;
const AMOUNT = /^(\d{1,12}|[1-9]\d{0,2}([, ])\d{3}(?:\2\d{3}){0,2})(?:\.(\d{1,2}))?$/;

/** Reads an amount as people type it. What could mean two things ("12.500", "12,50") is null. */
export function parseNaira(text: string): Kobo | null {
  const match = AMOUNT.exec(text.trim().replace(CURRENCY_SIGN, "").replace(/\s/g, " "));
  if (!match) return null;
  const [, naira = "", , kobo = ""] = match;
  return Number(naira.replace(/\D/g, "")) * KOBO_PER_NAIRA + Number(kobo.padEnd(2, "0"));
}

/** `amount × part ÷ whole`, rounded half up. BigInt, because the product can pass 2^53. */
export function fractionOf(amount: Kobo, part: number, whole: number): Kobo {
  const two = BigInt(2);
  return Number((BigInt(amount) * BigInt(part) * two + BigInt(whole)) / (BigInt(whole) * two));
}

/** A percentage, to two decimal places, of an amount. */
export function percentOf(amount: Kobo, percent: number): Kobo {
  return fractionOf(amount, Math.round(percent * 100), 100 * 100);
}

/** Shares an amount in proportion to the weights. The shares always add up to the amount. */
export function shareOut(amount: Kobo, weights: number[]): Kobo[] {
  let amountLeft = amount;
  let weightLeft = sum(weights);
  return weights.map((weight) => {
    const share = weightLeft === 0 ? 0 : fractionOf(amountLeft, weight, weightLeft);
    amountLeft -= share;
    weightLeft -= weight;
    return share;
  });
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
