import type { NonSale } from "~/lib/payments/statement";

// What banks mean by their words.

const REVERSAL =
  /\brevers(al|e)|\b(rvsl|rsvl|rvs|returned|recall(ed)?|charge ?back)\b|^rev ?[:/|_-]/i;

const SIGNS: [NonSale, RegExp][] = [
  ["returned", REVERSAL],
  ["gateway", /paystack|pstk|flutterwave|monnify|interswitch|remita/i],
  ["pos", /\bpos\b|\bpos\d|settlement|\b(sett|stlmt|terminal|card payment|card purchase)\b/i],
  ["interest", /\b(interest|int\.? ?(pd|paid|cap\w*)|cash ?back|bonus)\b/i],
  ["savings", /owealth|\b(savings?|auto.?save|spend ?(\+|&|and) ?save|safebox|piggyvest|loan)\b/i],
  ["savings", /\b(cowrywise|fixed deposit|own account|overdraft)\b/i],
  ["returned", /\brefund/i],
];

const spaced = (texts: string[]) => texts.map((text) => text.replace(/(?<!^rev)_/gi, " "));

export const isReversal = (...texts: string[]) => spaced(texts).some((text) => REVERSAL.test(text));

export function nonSaleIn(...texts: string[]): NonSale | null {
  const all = spaced(texts);
  return SIGNS.find(([, sign]) => all.some((text) => sign.test(text)))?.[0] ?? null;
}

export function directionOf(type: string): "in" | "out" | undefined {
  if (/^c$|\b(cr|credit|inflow|inward|deposit|money in)\b/i.test(type)) return "in";
  if (/^d$|\b(dr|debit|outflow|outward|withdrawal|money out)\b/i.test(type)) return "out";
  return undefined;
}

const NOT_REVERSED = /^(no?|false|0|n\/?a|nil|null|none|(not|non|un)[ _-]?revers\w*)?$/i;
const FAILED = /fail|declin|revers|cancel|reject|unsuccess|not success|error|expire/i;
const ARRIVED = /^(success\w*|complete\w*|approved|posted|settled|paid|received|done|ok|00)?$/i;

/** A status that is not known to mean success is taken for money that has yet to arrive. */
export function outcomeOf(status: string, reversal: string): "arrived" | "reversed" | "pending" {
  if (FAILED.test(status) || !NOT_REVERSED.test(reversal)) return "reversed";
  return ARRIVED.test(status) ? "arrived" : "pending";
}
