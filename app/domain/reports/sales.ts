import { and, desc, gt, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { daySales, products } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { parseDay, startOfDay, startOfMonth } from "~/lib/dates";
import type { Kobo } from "~/lib/money";
import type { DaySales } from "~/lib/reports/dashboard";
import type { Period } from "~/lib/reports/figures";
import { isPublished } from "../catalogue/listing/cards";
import { groupedBy } from "./breakdowns";

/** A longer period is charted by month. */
const MOST_DAYS = 92;

/** What orders that stand came to, less their refunds. */
export function totalSales(): Kobo {
  const net = sql<Kobo | null>`sum(sales - discounts + delivery - refunds)`;
  return db.select({ net }).from(daySales).get()?.net ?? 0;
}

/** Net sales for each day or month of a period, the empty ones too. */
export function salesOverTime(period: Period): { step: "day" | "month"; bars: DaySales[] } {
  const step = period.to - period.from < MOST_DAYS * DAY ? "day" : "month";
  const rows = new Map(groupedBy(step, period).map((row) => [parseDay(String(row.id)), row]));
  // Any dates can be asked for, so months run only from the first sale to the last.
  const { from, to } =
    step === "day" ? period : { from: Math.min(...rows.keys()), to: Math.max(...rows.keys()) };

  const bars = [];
  for (let day = from; day <= to; day = step === "day" ? day + DAY : startOfMonth(day, 1)) {
    const { net = 0, orders = 0 } = rows.get(day) ?? {};
    bars.push({ day, sales: net, orders });
  }
  return { step, bars };
}

/** The last days in Lagos, today included. */
export function salesByDay(days: number): DaySales[] {
  const today = startOfDay(now());
  return salesOverTime({ from: today - (days - 1) * DAY, to: today }).bars;
}

export function bestSellers(limit: number) {
  const { id, name, pictures, unitsSold } = products;
  return db
    .select({ id, name, pictures, unitsSold })
    .from(products)
    .where(and(isPublished, gt(unitsSold, 0)))
    .orderBy(desc(unitsSold))
    .limit(limit)
    .all()
    .map(({ pictures, ...product }) => ({ ...product, picture: pictures[0] ?? null }));
}
