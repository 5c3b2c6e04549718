import { formatNaira, sum, type Kobo } from "../money";
import { Refusal } from "../refusal";

/** The ways to pay on the spot, in the order in which they are recorded. */
export const TENDERS = ["store-credit", "pos", "transfer", "cash"] as const;

export type Tender = (typeof TENDERS)[number];

export type Tenders = Partial<Record<Tender, Kobo>>;

/** The counter's buttons. Each pays whatever the typed amounts leave. */
export const COUNTER_METHODS = {
  cash: "Cash",
  pos: "POS machine",
  transfer: "Transfer",
  "store-credit": "Store credit",
  account: "On account",
} as const;

export type CounterMethod = keyof typeof COUNTER_METHODS;

/** What typed amounts leave to pay. Only cash can be more than is needed, and gets change. */
export function afterTenders(total: Kobo, { cash = 0, ...others }: Tenders) {
  const otherwise = sum(Object.values(others).map((amount = 0) => amount));
  if (otherwise > total) {
    const parts = formatNaira(otherwise);
    throw new Refusal(`The parts come to ${parts}, which is more than ${formatNaira(total)}`);
  }
  const due = total - otherwise;
  return { left: Math.max(0, due - cash), change: Math.max(0, cash - due) };
}

/** What each way pays, once `rest` has taken what the typed amounts leave. */
export function splitPayment(total: Kobo, typed: Tenders, rest: CounterMethod) {
  const { left, change } = afterTenders(total, typed);
  const paid: Tenders = { ...typed, cash: (typed.cash ?? 0) - change };
  if (rest === "cash" && typed.cash && left > 0) {
    const short = `${formatNaira(typed.cash)} in cash leaves ${formatNaira(left)} to pay`;
    throw new Refusal(`${short}. Press the way that the rest is paid.`, { field: "cash" });
  }
  const paysNothing = left === 0 && (rest === "account" || !paid[rest]);
  if (paysNothing && total > 0) {
    const button = COUNTER_METHODS[rest];
    throw new Refusal(`The amounts typed pay for all of it, so nothing is left for “${button}”`);
  }
  if (rest !== "account") paid[rest] = (paid[rest] ?? 0) + left;
  return { paid, change };
}
