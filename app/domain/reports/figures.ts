import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { formatDate, formatDay, formatMonth, parseDay } from "~/lib/dates";
import { CHANNELS, NOTHING_TO_PAY, PAYMENT_METHODS, type Channel } from "~/lib/orders/order";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { Figures, Grouping, Period, ReportedMethod, ReportRow } from "~/lib/reports/figures";
import { slicesOf } from "~/lib/slices";

const sumsOf = (...columns: (keyof Figures)[]) =>
  sql.raw(columns.map((column) => `coalesce(sum(${column}), 0) AS ${column}`).join(", "));

const LINE_SUMS = sumsOf("units", "sales", "discounts", "refunds", "vat", "cost", "uncosted");
const ORDER_SUMS = sql`${LINE_SUMS}, ${sumsOf("orders", "delivery", "fees", "owing")}`;

type Sums = Omit<Figures, "net" | "margin">;

function withMargin<Row extends Sums>(row: Row): Row & Figures {
  const net = row.sales - row.discounts + row.delivery - row.refunds;
  return Object.assign(row, { net, margin: net - row.vat - row.fees - row.cost });
}

const within = ({ from, to }: Period) => sql`day BETWEEN ${from} AND ${to}`;

export function totalsFor(period: Period): Figures {
  return withMargin(db.get<Sums>(sql`SELECT ${ORDER_SUMS} FROM day_sales WHERE ${within(period)}`));
}

/** Noon is in the same month in Lagos as in UTC. */
const MONTH = sql`strftime('%Y-%m', day / 1000, 'unixepoch', '+12 hours')`;

const METHODS = { ...PAYMENT_METHODS, none: NOTHING_TO_PAY };

const GROUPS = {
  day: { key: sql`day`, label: (id: string) => formatDate(Number(id)) },
  month: { key: MONTH, label: (id: string) => formatMonth(parseDay(id)) },
  method: { key: sql`method`, label: (id: string) => METHODS[id as ReportedMethod] },
  channel: { key: sql`channel`, label: (id: string) => CHANNELS[id as Channel] },
};

/** Dates come in their order and the rest by net sales. A group in which nothing happened has no row. */
export function groupedBy(by: keyof typeof GROUPS, period: Period): ReportRow[] {
  const { key, label } = GROUPS[by];
  const rows = db
    .all<Sums & { id: string }>(
      sql`SELECT ${key} AS id, ${ORDER_SUMS} FROM day_sales
        WHERE ${within(period)} AND (orders > 0 OR fees > 0 OR cost > 0 OR uncosted > 0)
        GROUP BY 1 ORDER BY 1`,
    )
    .map((row) => ({
      ...withMargin(row),
      id: by === "day" ? formatDay(Number(row.id)) : row.id,
      label: label(row.id),
    }));
  return by === "day" || by === "month" ? rows : rows.sort((a, b) => b.net - a.net);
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
  if (by !== "product") return yield* groupedBy(by, period);
  for (const ids of slicesOf(rankedProducts(period), 100)) yield* productRows(period, ids);
}

export function reportPage(by: Grouping, period: Period, paging: Paging): Page<ReportRow> {
  if (by === "product") {
    const ids = rankedProducts(period);
    return paginate(ids.length, paging, (limit, offset) =>
      productRows(period, ids.slice(offset, offset + limit)),
    );
  }
  const rows = groupedBy(by, period);
  return paginate(rows.length, paging, (limit, offset) => rows.slice(offset, offset + limit));
}
