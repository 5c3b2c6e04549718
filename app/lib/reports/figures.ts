import { DAY } from "../clock";
import { startOfDay, startOfMonth } from "../dates";
import type { Kobo } from "../money";
import { NOTHING_TO_PAY, PAYMENT_METHODS } from "../orders/order";
import type { Spending } from "./expenses";

export const GROUPINGS = {
  day: "Day",
  month: "Month",
  product: "Product",
  method: "Payment method",
  channel: "Channel",
  source: "Source",
  code: "Code",
  customer: "New or returning",
} as const;

export type Grouping = keyof typeof GROUPINGS;

/** "none" is for an order that cost nothing. */
export const REPORTED_METHODS = { ...PAYMENT_METHODS, none: NOTHING_TO_PAY };

export type ReportedMethod = keyof typeof REPORTED_METHODS;

/** Both are midnights in Lagos, and both days are included. */
export interface Period {
  from: number;
  to: number;
}

/** docs/reports.md defines each. */
export interface Figures {
  orders: number;
  units: number;
  sales: Kobo;
  discounts: Kobo;
  delivery: Kobo;
  refunds: Kobo;
  net: Kobo;
  vat: Kobo;
  fees: Kobo;
  cost: Kobo;
  margin: Kobo;
  owing: Kobo;
  /** Units whose cost was not known, and so is missing from `cost`. */
  uncosted: number;
}

export interface ReportRow extends Figures {
  id: string | number;
  label: string;
  /** Only a day or a month has these. */
  expenses?: Kobo;
  profit?: Kobo;
}

export const isByDate = (by: Grouping): by is "day" | "month" => by === "day" || by === "month";

export const FIGURE_NAMES: Record<keyof Figures, string> = {
  orders: "Orders",
  units: "Units",
  sales: "Sales",
  discounts: "Discounts",
  delivery: "Delivery",
  refunds: "Refunds",
  net: "Net sales",
  vat: "VAT",
  fees: "Paystack fees",
  cost: "Cost",
  margin: "Margin",
  owing: "Not yet paid",
  uncosted: "Units without a cost",
};

export const isCount = (figure: keyof Figures) => ["orders", "units", "uncosted"].includes(figure);

/** These belong to a whole order, not to any one product in it. */
const OF_ORDERS: (keyof Figures)[] = ["orders", "delivery", "fees", "owing"];

export function figuresFor(by: Grouping): (keyof Figures)[] {
  const all = Object.keys(FIGURE_NAMES) as (keyof Figures)[];
  return by === "product" ? all.filter((figure) => !OF_ORDERS.includes(figure)) : all;
}

export function usualPeriods(time: number): Record<string, Period> {
  const today = startOfDay(time);
  const thisMonth = startOfMonth(time);
  return {
    Today: { from: today, to: today },
    "Last 7 days": { from: today - 6 * DAY, to: today },
    "This month": { from: thisMonth, to: today },
    "Last month": { from: startOfMonth(time, -1), to: thisMonth - DAY },
    "Last 12 months": { from: startOfMonth(time, -11), to: today },
  };
}

/** From the 1st, it is the same days of the months before. Otherwise it is as many days, just before. */
export function periodBefore({ from, to }: Period): Period {
  if (from !== startOfMonth(from) || from === to)
    return { from: from - (to - from) - DAY, to: from - DAY };

  const months = Math.round((startOfMonth(to) - from) / (30.4375 * DAY)) + 1;
  const isWholeMonth = to + DAY === startOfMonth(to, 1);
  const sameDay = startOfMonth(to, -months) + (to - startOfMonth(to));
  return {
    from: startOfMonth(from, -months),
    to: isWholeMonth ? from - DAY : Math.min(sameDay, from - DAY),
  };
}

/** A period's figures, down to its profit. */
export interface Accounts {
  period: Period;
  totals: Figures;
  spending: Spending;
  profit: Kobo;
}

export const BOOKS = { orders: "Orders", money: "Money in and out", expenses: "Expenses" } as const;

export type Book = keyof typeof BOOKS;
