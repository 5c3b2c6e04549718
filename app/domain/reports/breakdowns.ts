import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { DAY } from "~/lib/clock";
import { formatDate, formatDay, formatMonth, parseDay } from "~/lib/dates";
import { slicesOf } from "~/lib/lists";
import type { Kobo } from "~/lib/money";
import { CHANNELS, type Channel } from "~/lib/orders/order";
import { pageOfList, type Page, type Paging } from "~/lib/paging";
import {
  FIGURE_NAMES,
  isByDate,
  REPORTED_METHODS,
  type Figures,
  type Grouping,
  type Period,
  type ReportedMethod,
  type ReportRow,
} from "~/lib/reports/figures";
import { LINE_SUMS, ORDER_SUMS, totalsFor, within, withMargin, type Sums } from "./figures";

/** Noon is in the same month in Lagos as in UTC. */
const MONTH = sql`strftime('%Y-%m', day / 1000, 'unixepoch', '+12 hours')`;

/** No source has a space at its start. */
const SOURCE = sql`iif(source = '', ' ' || channel, source)`;

function sourceLabel(id: string): string {
  if (!id.startsWith(" ")) return id;
  return id === " web"
    ? "Website, source not known"
    : `${CHANNELS[id.trim() as Channel]}, entered by staff`;
}

const NOTHING = Object.fromEntries(Object.keys(FIGURE_NAMES).map((name) => [name, 0])) as Record<
  keyof Figures,
  number
>;

const days = sql`day_sales`;
const orders = sql`order_sales`;

const GROUPS = {
  day: { from: days, key: sql`day`, label: (id: string) => formatDate(Number(id)) },
  month: { from: days, key: MONTH, label: (id: string) => formatMonth(parseDay(id)) },
  method: {
    from: days,
    key: sql`method`,
    label: (id: string) => REPORTED_METHODS[id as ReportedMethod],
  },
  channel: { from: days, key: sql`channel`, label: (id: string) => CHANNELS[id as Channel] },
  source: { from: orders, key: SOURCE, label: sourceLabel },
  code: { from: orders, key: sql`code`, label: (id: string) => id || "No discount" },
};

function rowHeading(by: keyof typeof GROUPS, key: string) {
  return { id: by === "day" ? formatDay(Number(key)) : key, label: GROUPS[by].label(key) };
}

/** Dates come in their order and the rest by net sales. A group in which nothing happened has no row. */
export function groupedBy(by: keyof typeof GROUPS, period: Period): ReportRow[] {
  const { from, key } = GROUPS[by];
  const rows = db
    .all<Sums & { id: string }>(
      sql`SELECT ${key} AS id, ${ORDER_SUMS} FROM ${from}
        WHERE ${within(period)} AND (orders > 0 OR fees > 0 OR cost > 0 OR uncosted > 0)
        GROUP BY 1 ORDER BY 1`,
    )
    .map((row) => ({ ...withMargin(row), ...rowHeading(by, row.id) }));
  return isByDate(by) ? rows : rows.sort((a, b) => b.net - a.net);
}

/** Worked out when it is read, since a cancellation, a merge or an import changes which was first. */
function byCustomer(period: Period): ReportRow[] {
  const figuresOf = (orderIds: SQL) =>
    withMargin(
      db.get<Sums>(sql`SELECT ${ORDER_SUMS} FROM order_sales
        WHERE order_id IN (${orderIds}) AND ${within(period)}`),
    );
  const placedThen = sql`placed_at >= ${period.from} AND placed_at < ${period.to + DAY}`;
  const firsts = figuresOf(sql`SELECT orders.id FROM customers CROSS JOIN orders ON orders.rowid = (
      SELECT rowid FROM orders WHERE customer_id = customers.id AND status <> 'cancelled'
      ORDER BY placed_at, rowid LIMIT 1
    ) WHERE last_order_at >= ${period.from} AND ${placedThen} AND NOT EXISTS (
      SELECT 1 FROM past_orders
      WHERE customer_id = customers.id AND past_orders.placed_at < orders.placed_at AND NOT is_cancelled
    )`);
  const unknown = figuresOf(sql`SELECT id FROM orders WHERE customer_id IS NULL AND ${placedThen}`);

  const returning = totalsFor(period);
  for (const name of Object.keys(returning) as (keyof Figures)[]) {
    returning[name] -= firsts[name] + unknown[name];
  }
  return [
    { id: "new", label: "New customers", ...firsts },
    { id: "returning", label: "Returning customers", ...returning },
    { id: "unknown", label: "Not known", ...unknown },
  ].filter(({ orders, margin }) => orders > 0 || margin !== 0);
}

/** A date with expenses has a row even if nothing was sold. */
function withProfit(by: "day" | "month", period: Period): ReportRow[] {
  const rows = new Map(groupedBy(by, period).map((row) => [row.id, { ...row, expenses: 0 }]));
  const spent = db.values<[string, Kobo]>(sql`
    SELECT ${GROUPS[by].key}, sum(amount) FROM (SELECT counts_on AS day, amount FROM expenses)
    WHERE ${within(period)} GROUP BY 1`);
  for (const [key, expenses] of spent) {
    const heading = rowHeading(by, key);
    rows.set(heading.id, { ...NOTHING, ...heading, ...rows.get(heading.id), expenses });
  }
  return [...rows.values()]
    .map((row) => ({ ...row, profit: row.margin - row.expenses }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

function allRows(by: Exclude<Grouping, "product">, period: Period): ReportRow[] {
  if (by === "customer") return byCustomer(period);
  return isByDate(by) ? withProfit(by, period) : groupedBy(by, period);
}

/** Ranking adds up one figure of every line. The others are added up only for the page on show. */
function rankedProducts(period: Period): number[] {
  return db
    .values<[number]>(
      sql`SELECT product_id FROM line_sales WHERE ${within(period)}
        GROUP BY product_id ORDER BY sum(sales - discounts - refunds) DESC, product_id`,
    )
    .map(([id]) => id);
}

function productRows(period: Period, ids: number[]): ReportRow[] {
  return db
    .all<Sums & { id: number; label: string }>(
      sql`SELECT product_id AS id, (SELECT name FROM products WHERE id = product_id) AS label,
          ${LINE_SUMS}, 0 AS orders, 0 AS delivery, 0 AS fees, 0 AS owing
        FROM line_sales
        WHERE ${within(period)} AND product_id IN ${ids}
        GROUP BY product_id`,
    )
    .map(withMargin)
    .sort((a, b) => b.net - a.net || a.id - b.id);
}

/** Every row. Products are added up a few at a time, as they are asked for. */
export function* reportRows(by: Grouping, period: Period): Generator<ReportRow> {
  if (by !== "product") return yield* allRows(by, period);
  for (const ids of slicesOf(rankedProducts(period), 100)) yield* productRows(period, ids);
}

export function reportPage(by: Grouping, period: Period, paging: Paging): Page<ReportRow> {
  if (by !== "product") return pageOfList(allRows(by, period), paging);
  const page = pageOfList(rankedProducts(period), paging);
  return { ...page, items: productRows(period, page.items) };
}
