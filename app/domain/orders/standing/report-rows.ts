import { eq, getTableColumns } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { daySales, lineSales, orderSales } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { startOfDay } from "~/lib/dates";
import { sum, type Kobo } from "~/lib/money";
import { valueKept } from "~/lib/orders/credits";
import { vatIn } from "~/lib/orders/invoice";
import type { PaymentMethod } from "~/lib/orders/order";
import { hasEverLeft } from "~/lib/orders/packing";
import type { Standing } from "~/lib/orders/standing";
import type { ReportedMethod } from "~/lib/reports/figures";
import { totalsOf, type Facts } from "./work-out";

// What one order adds to the reports. docs/reports.md defines each figure.

type Line = Facts["lines"][number];
type OrderSales = typeof orderSales.$inferSelect;
type LineSales = typeof lineSales.$inferSelect;

/** A cancelled order sold nothing, but goods that left with it and never came back still cost. */
function lineRow({ order }: Facts, line: Line, day: number): LineSales | undefined {
  const stands = order.status !== "cancelled";
  const unitsGone = line.quantity - line.restocked;
  if (!stands && (!hasEverLeft(order) || unitsGone === 0)) return undefined;

  const counted = (figure: number) => (stands ? figure : 0);
  return {
    productId: line.productId,
    day,
    lineId: line.id,
    units: counted(line.quantity),
    sales: counted(line.price * line.quantity),
    discounts: counted(line.discountShare),
    refunds: counted(line.credited),
    vat: counted(vatIn(valueKept(line), order.vatRate)),
    cost: unitsGone * (line.cost ?? 0),
    uncosted: line.cost === null ? unitsGone : 0,
  };
}

/** An order stays in one row: the way that it was placed to be paid, unless no money came that way. */
function methodOf(planned: PaymentMethod, paidBy: PaymentMethod[], total: Kobo): ReportedMethod {
  if (paidBy.includes(planned)) return planned;
  return paidBy[0] ?? (total === 0 ? "none" : planned);
}

/** Undefined for a checkout. */
export function reportRowsOf(facts: Facts, { worth, owing, paidBy }: Standing) {
  const { id, status, placedAt, channel, paymentMethod, deliveryFee, vatRate } = facts.order;
  if (placedAt === null) return undefined;

  const day = startOfDay(placedAt);
  const lines = facts.lines.flatMap((line) => lineRow(facts, line, day) ?? []);
  const ofLines = (figure: keyof LineSales) => sum(lines.map((line) => line[figure]));
  const { source, promotion, discountLabel } = facts.order;
  const { discount, total } = totalsOf(facts);
  const stands = status !== "cancelled";
  const order: OrderSales = {
    orderId: id,
    day,
    method: methodOf(paymentMethod, paidBy, total),
    channel,
    units: ofLines("units"),
    sales: ofLines("sales"),
    discounts: ofLines("discounts"),
    refunds: stands ? total - worth : 0,
    vat: vatIn(worth, vatRate),
    cost: ofLines("cost"),
    uncosted: ofLines("uncosted"),
    orders: stands ? 1 : 0,
    delivery: stands ? deliveryFee : 0,
    fees: sum(facts.receipts.map((receipt) => receipt.fee)),
    owing,
    source: source ?? "",
    code: discount > 0 || promotion ? (discountLabel ?? "") : "",
  };
  return { order, lines };
}

type ReportRows = NonNullable<ReturnType<typeof reportRowsOf>>;

const rowsOfOrder = rowsBy(orderSales, orderSales.orderId, orderSales.orderId);
const rowsOfLine = rowsBy(lineSales, lineSales.lineId, lineSales.lineId);
const addOrderRow = inserter(orderSales);
const addLineRow = inserter(lineSales);

export function storedReportRows({ order, lines }: Facts): ReportRows | undefined {
  const [row] = rowsOfOrder(order.id);
  return row && { order: row, lines: lines.flatMap((line) => rowsOfLine(line.id)) };
}

export const DAY_FIGURES = Object.keys(getTableColumns(daySales)).filter(
  (name) => !["day", "method", "channel"].includes(name),
);

const moveDay = prepared(() => {
  const signed = DAY_FIGURES.map((name) => `:sign * ${name}`);
  const added = DAY_FIGURES.map((name) => `${name} = ${name} + excluded.${name}`);
  return db.$client.prepare(`
    INSERT INTO day_sales (day, method, channel, ${DAY_FIGURES})
    SELECT day, method, channel, ${signed} FROM order_sales WHERE order_id = :orderId
    ON CONFLICT DO UPDATE SET ${added}`);
});

export function forgetLineRow(lineId: number): void {
  db.delete(lineSales).where(eq(lineSales.lineId, lineId)).run();
}

/** Takes the order's old figures out of its day, and puts the new ones in. */
export function replaceReportRows(old: ReportRows | undefined, rows: ReportRows): void {
  const { orderId } = rows.order;
  if (old) {
    moveDay().run({ orderId, sign: -1 });
    db.delete(orderSales).where(eq(orderSales.orderId, orderId)).run();
    for (const { lineId } of old.lines) forgetLineRow(lineId);
  }
  addOrderRow(rows.order);
  rows.lines.forEach(addLineRow);
  moveDay().run({ orderId, sign: 1 });
}
