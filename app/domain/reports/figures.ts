import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { sum, type Kobo } from "~/lib/money";
import type { ExpenseKind } from "~/lib/reports/expenses";
import type { Accounts, Figures, Period } from "~/lib/reports/figures";

const sumsOf = (...columns: (keyof Figures)[]) =>
  sql.raw(columns.map((column) => `coalesce(sum(${column}), 0) AS ${column}`).join(", "));

export const LINE_SUMS = sumsOf(
  "units",
  "sales",
  "discounts",
  "refunds",
  "vat",
  "cost",
  "uncosted",
);
export const ORDER_SUMS = sql`${LINE_SUMS}, ${sumsOf("orders", "delivery", "fees", "owing")}`;

export type Sums = Omit<Figures, "net" | "margin">;

export function withMargin<Row extends Sums>(row: Row): Row & Figures {
  const net = row.sales - row.discounts + row.delivery - row.refunds;
  return Object.assign(row, { net, margin: net - row.vat - row.fees - row.cost });
}

export const within = ({ from, to }: Period) => sql`day BETWEEN ${from} AND ${to}`;

export function totalsFor(period: Period): Figures {
  return withMargin(db.get<Sums>(sql`SELECT ${ORDER_SUMS} FROM day_sales WHERE ${within(period)}`));
}

export function accountsFor(period: Period): Accounts {
  const totals = totalsFor(period);
  const kinds = db.values<[ExpenseKind, Kobo]>(sql`
    SELECT kind, sum(amount) FROM expenses
    WHERE counts_on BETWEEN ${period.from} AND ${period.to} GROUP BY kind`);
  const profit = totals.margin - sum(kinds.map(([, amount]) => amount));
  return { period, totals, spending: Object.fromEntries(kinds), profit };
}
