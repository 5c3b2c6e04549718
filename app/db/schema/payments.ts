import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { CreditRequest } from "~/lib/orders/credits";
import type { PaymentMethod } from "../../lib/orders/order";
import type { OneOffAccount } from "../../lib/payments/instant-transfer";
import type { PaymentProblem } from "../../lib/payments/payment";
import type { DisputeStatus, RefundStatus } from "../../lib/payments/refunds";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";
import { orders } from "./orders";
import { riders } from "./riders";
import { users } from "./users";

/** One row for each attempt to pay. Money that arrives is always recorded, usable or not. */
export const payments = sqliteTable(
  "payments",
  {
    id: rowId(),
    /** Null for money that matches no order. */
    orderId: text().references(() => orders.id),
    method: text().$type<PaymentMethod>().notNull(),
    reference: text().notNull().unique(),
    status: text({ enum: ["pending", "failed", "paid", "unusable"] }).notNull(),
    problem: text().$type<PaymentProblem>(),
    /** What the shop asked for. */
    amount: integer().notNull(),
    received: integer().notNull().default(0),
    /** What the shop paid Paystack for it. */
    fee: integer().notNull().default(0),
    transactionId: text(),
    /** Where the customer was told to send an instant transfer. */
    account: text({ mode: "json" }).$type<OneOffAccount>(),
    /** Paystack's words, when it would not start this attempt. */
    refusal: text(),
    /** What Paystack knows of the buyer, for money that matches no order. */
    payer: text(),
    createdAt: createdAt(),
    receivedAt: integer(),
    /** When there was word that it had been paid, while Paystack has yet to say so. */
    confirmingAt: integer(),
    /** When and how the owner dealt with unusable money outside the shop. */
    resolvedAt: integer(),
    resolution: text(),
    /** A transfer's reference at the bank, as capitals and digits alone. */
    bankReference: text().unique(),
    /** Who collected this cash, and holds it until `handedOverAt`. */
    riderId: integer().references(() => riders.id),
    handedOverAt: integer(),
    /** The change that was given for cash, which is no part of `received`. */
    changeGiven: integer(),
    /** Who recorded money that did not come through Paystack. */
    actorId: integer().references(() => users.id),
  },
  (table) => [
    index("payments_by_order").on(table.orderId),
    index("payments_by_status").on(table.status),
    index("payments_by_time").on(table.receivedAt),
    index("payments_by_transfer")
      .on(table.receivedAt, table.received, table.orderId)
      .where(sql`method = 'transfer' AND status = 'paid'`),
    index("payments_confirming")
      .on(table.confirmingAt)
      .where(sql`confirming_at IS NOT NULL`),
    index("payments_with_riders")
      .on(table.riderId)
      .where(sql`rider_id IS NOT NULL AND handed_over_at IS NULL`),
    index("payments_handed_over")
      .on(table.handedOverAt)
      .where(sql`handed_over_at IS NOT NULL`),
    wholeNumbers("payments_whole", [table.amount, table.received, table.fee]),
  ],
);

/** A refund as the owner asked for it. Its money goes back as a row of `refunds` for each payment. */
export const orderRefunds = sqliteTable("order_refunds", {
  id: rowId(),
  orderId: text()
    .notNull()
    .references(() => orders.id),
  /** What it takes off the order once any of its money is on its way. Null from then on. */
  credit: text({ mode: "json" }).$type<CreditRequest>(),
});

/** Money going back from one payment. Triggers refuse more than the payment brought. */
export const refunds = sqliteTable(
  "refunds",
  {
    id: rowId(),
    paymentId: integer()
      .notNull()
      .references(() => payments.id),
    reference: text().notNull().unique(),
    /** "requested" is recorded before Paystack is called, and stays while its answer is unknown. */
    status: text().$type<RefundStatus>().notNull(),
    amount: integer().notNull(),
    reason: text().notNull().default(""),
    /** Null for money that went back unasked, or that paid for no order. */
    orderRefundId: integer().references(() => orderRefunds.id),
    /** The owner knows that it failed. */
    dismissed: flag(),
    /** The owner sent it back by transfer or in cash, so Paystack knows nothing of it. */
    byHand: flag(),
    /** It stayed in the shop, as the customer's store credit. */
    asCredit: flag(),
    /** Whether a refund by hand was cash from the till. Null means that it went as it had come. */
    fromTill: integer({ mode: "boolean" }),
    paystackId: text(),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [
    index("refunds_by_payment").on(table.paymentId),
    index("refunds_by_status").on(table.status),
    index("refunds_by_time").on(table.createdAt),
    wholeNumbers("refunds_whole", [table.amount], 1),
  ],
);

/** A buyer's complaint to their bank, as Paystack reports it. */
export const disputes = sqliteTable(
  "disputes",
  {
    /** Paystack's id for it. */
    id: text().primaryKey(),
    paymentId: integer()
      .notNull()
      .references(() => payments.id),
    status: text().$type<DisputeStatus>().notNull(),
    amount: integer().notNull(),
    dueAt: integer(),
    createdAt: createdAt(),
  },
  (table) => [
    index("disputes_by_payment").on(table.paymentId),
    wholeNumbers("disputes_whole", [table.amount]),
  ],
);
