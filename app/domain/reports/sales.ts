import { and, count, desc, eq, gt, isNull, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import type { DaySales } from "~/lib/dashboard";
import { startOfDay } from "~/lib/dates";
import type { Kobo } from "~/lib/money";
import { isPlaced, overview } from "../orders/overview";

/** Deleting an order does not take its money out of the books. */
const isSale = sql`${isPlaced} AND status <> 'cancelled'`;
/** Sending back what was paid above the total takes nothing off a sale. */
const sales = sql<Kobo>`coalesce(sum(min(total, max(total, paid) - refunded)), 0)`;

/** What orders that stand came to, less their refunds. */
export function totalSales(): Kobo {
  return db.select({ sales }).from(overview).where(isSale).get()?.sales ?? 0;
}

/** The last days in Lagos, today included. A refund counts against the day of its order. */
export function salesByDay(days: number): DaySales[] {
  const today = startOfDay(now());
  return Array.from({ length: days }, (_, index) => {
    const day = today - (days - 1 - index) * DAY;
    // A range of the index for each day is quicker than sorting them all into groups.
    const where = and(isSale, sql`placed_at >= ${day} AND placed_at < ${day + DAY}`);
    const found = db.select({ sales, orders: count() }).from(overview).where(where).get();
    return { day, sales: 0, orders: 0, ...found };
  });
}

export function bestSellers(limit: number) {
  const { id, name, pictures, unitsSold } = products;
  return db
    .select({ id, name, pictures, unitsSold })
    .from(products)
    .where(and(isNull(products.archivedAt), eq(products.draft, false), gt(unitsSold, 0)))
    .orderBy(desc(unitsSold))
    .limit(limit)
    .all()
    .map(({ pictures, ...product }) => ({ ...product, picture: pictures[0] ?? null }));
}
