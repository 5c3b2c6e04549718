import { and, eq, gte, lt, sql, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders, payments, refunds } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { DAY } from "~/lib/clock";
import type { Amounts, RefundByHand, Takings, TakingsMethod } from "~/lib/counter/takings";
import { formatNaira, sum, type Kobo } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { auditPayment, paymentRow } from "../refunds/records";

// A day's money, by the day on which it moved. Reports go by the day of the order instead.

interface Taken {
  source: string;
  who: string;
  method: TakingsMethod;
  amount: Kobo;
}

const within = (time: SQL, day: number) => sql`${time} >= ${day} AND ${time} < ${day + DAY}`;

function recorded(day: number, actorId?: number): Taken[] {
  return db.all<Taken>(sql`
    SELECT 'user ' || coalesce(actor_id, 0) AS source, coalesce(users.name, 'Online') AS who,
      method, sum(received) AS amount
    FROM payments INDEXED BY payments_by_time LEFT JOIN users ON users.id = actor_id
    WHERE ${within(sql`received_at`, day)} AND received > 0
      AND method NOT IN ('on-delivery', 'store-credit')
      AND ${actorId === undefined ? sql`TRUE` : sql`actor_id = ${actorId}`}
    GROUP BY actor_id, method ORDER BY actor_id IS NULL, who`);
}

function handedOver(day: number): Taken[] {
  return db.all<Taken>(sql`
    SELECT 'rider ' || rider_id AS source, riders.name || ' (rider)' AS who,
      'cash' AS method, sum(received) AS amount
    FROM payments INDEXED BY payments_handed_over CROSS JOIN riders ON riders.id = rider_id
    WHERE ${within(sql`handed_over_at`, day)} AND received > 0
    GROUP BY rider_id ORDER BY who`);
}

function amountsOf(taken: Taken[]): Amounts {
  const amounts = { cash: 0, pos: 0, transfer: 0, paystack: 0 };
  for (const { method, amount } of taken) amounts[method] += amount;
  return amounts;
}

/** Of a refund by hand, joined to its payment. */
export const isFromTill = sql`coalesce(${refunds.fromTill}, ${payments.method} IN ('cash', 'on-delivery'))`;

function refundsByHand(where: SQL | undefined) {
  return db
    .select({
      id: refunds.id,
      paymentId: refunds.paymentId,
      amount: refunds.amount,
      order: { id: orders.id, number: orders.number },
      fromTill: sql`${isFromTill}`.mapWith(Boolean),
    })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .where(and(where, sql`by_hand AND NOT as_credit AND +refunds.status = 'processed'`))
    .orderBy(refunds.createdAt)
    .all();
}

function toTakings(taken: Taken[], refunded: RefundByHand[]): Takings {
  const people = new Map(taken.map(({ source, who }) => [source, who]));
  const rows = [...people].map(([source, who]) => ({
    who,
    amounts: amountsOf(taken.filter((one) => one.source === source)),
  }));
  const refundedFromTill = sum(refunded.map(({ amount, fromTill }) => (fromTill ? amount : 0)));
  const totals = amountsOf(taken);
  totals.cash -= refundedFromTill;
  return { rows, totals, refunds: refunded, refundedFromTill };
}

/** `day` is a midnight in Lagos. */
export function takingsOn(day: number): Takings {
  const thatDay = and(gte(refunds.createdAt, day), lt(refunds.createdAt, day + DAY));
  return toTakings([...recorded(day), ...handedOver(day)], refundsByHand(thatDay));
}

/** Only what this person recorded. */
export function ownTakingsOn(day: number, actorId: number): Takings {
  return toTakings(recorded(day, actorId), []);
}

/** For a refund by hand that did not go back the way that the money had come. */
export function setRefundFromTill(id: number, fromTill: boolean, actorId: ActorId): void {
  transaction(() => {
    const refund = existing(refundsByHand(eq(refunds.id, id))[0], "Refund");
    if (refund.fromTill === fromTill) return;
    db.update(refunds).set({ fromTill }).where(eq(refunds.id, id)).run();
    const news = `Refund of ${formatNaira(refund.amount)} was ${fromTill ? "" : "not "}cash from the till`;
    auditPayment(paymentRow(refund.paymentId), news, actorId);
  });
}
