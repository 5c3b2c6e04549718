import { DAY } from "../clock";
import { startOfDay, startOfMonth } from "../dates";
import type { Kobo } from "../money";
import type { PaymentMethod } from "../orders/order";

export const GROUPINGS = {
  day: "Day",
  month: "Month",
  product: "Product",
  method: "Payment method",
  channel: "Channel",
} as const;

export type Grouping = keyof typeof GROUPINGS;

/** "none" is for an order that cost nothing. */
export type ReportedMethod = PaymentMethod | "none";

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
}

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
