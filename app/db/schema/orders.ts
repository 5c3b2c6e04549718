import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { Promotion } from "~/lib/buying/promotions";
import type { MoneyState, Wait } from "~/lib/orders/standing";
import type { Address } from "../../lib/buying/address";
import type { Choice } from "../../lib/catalogue/products";
import type { Picture } from "../../lib/media";
import type { Channel, OrderStatus, PaymentMethod } from "../../lib/orders/order";
import { products, variants } from "./catalogue";
import { createdAt, flag, rowId, tally, wholeNumbers } from "./columns";
import { customers } from "./customers";
import { discounts } from "./pricing";
import { riders } from "./riders";
import { users } from "./users";

/** How an order stood before the last change of its status, so that the change can be undone. */
export interface LastTap {
  at: number;
  wasDelivered: boolean;
  status: OrderStatus;
  shippedAt: number | null;
  deliveredAt: number | null;
  toldShipped: boolean;
  mayHaveLeft: boolean;
  payBy: number | null;
}

/** Only `recalculate` writes these. `Standing` says what each means. */
const standing = {
  worth: tally(),
  paid: tally(),
  kept: tally(),
  refunded: tally(),
  owing: tally(),
  refundDue: tally(),
  moneyState: text().$type<MoneyState>().notNull().default("unpaid"),
  paidBy: text({ mode: "json" }).$type<PaymentMethod[]>().notNull().default([]),
  toPack: integer(),
  waitsFor: text({ mode: "json" }).$type<Wait[]>().notNull().default([]),
};

/** A checkout is an order not yet placed. Until it is, its lines, prices and address are frozen. */
export const orders = sqliteTable(
  "orders",
  {
    id: text().primaryKey(),
    /** The id's last six characters. */
    number: text().notNull().unique(),
    status: text().$type<OrderStatus>().notNull().default("checkout"),
    userId: integer().references(() => users.id),
    /** Set when it is placed. Null for a walk-in who left no contact, and for someone erased. */
    customerId: integer().references(() => customers.id),
    cartId: integer(),
    customerName: text().notNull(),
    email: text(),
    phone: text(),
    /** On Instagram, without its @. */
    handle: text(),
    address: text({ mode: "json" }).$type<Address>(),
    /** What the customer wrote at checkout. Staff's notes are in its history. */
    customerNote: text(),
    /** When the customer ticked the box for news and offers, at checkout. */
    marketingConsentAt: integer(),
    subtotal: integer().notNull(),
    discount: integer().notNull(),
    discountId: integer().references(() => discounts.id),
    discountLabel: text(),
    /** A copy of that discount's terms, which a later change to the order follows. */
    promotion: text({ mode: "json" }).$type<Promotion>(),
    /** Set when the discount was agreed as a percentage, which then follows its items. */
    agreedPercent: real(),
    deliveryFee: integer().notNull(),
    shippingMethod: text().notNull(),
    /** The buyer collects it from the place that `shippingMethod` names. */
    pickup: flag(),
    deliveryDays: integer().notNull(),
    total: integer().notNull(),
    ...standing,
    /** How it was placed to be paid. `paidBy` says how it was. */
    paymentMethod: text().$type<PaymentMethod>().notNull(),
    channel: text().$type<Channel>().notNull().default("web"),
    /** The campaign or the site that brought its customer, as "instagram / december-sale". */
    source: text(),
    /** When its customer was reminded to finish it or to pay: by email, and by a person. */
    remindedAt: integer(),
    messagedAt: integer(),
    /** The secret in the address of its private page. */
    linkToken: text().notNull().default(""),
    /** The zone that it was priced for, which may since have been deleted. */
    zoneId: integer(),
    /** It has no address yet, and the delivery fee joins its total when it gets one. */
    feePending: flag(),
    /** When it is cancelled, unless money has come or been claimed. */
    payBy: integer(),
    /** For a customer with days to pay: it ships unpaid, and is overdue after this. */
    dueAt: integer(),
    /** When the buyer said that they had made a transfer that no one has looked for yet. */
    claimedAt: integer(),
    /** The name on the account that the transfer is said to come from. */
    claimedBy: text(),
    /** What was owing when that claim was made. */
    claimedAmount: integer(),
    /** A hash of the network address that opened it. */
    network: text(),
    riderId: integer().references(() => riders.id),
    /** Both are set when it is placed. The rate is in hundredths of a percent. */
    invoiceNumber: integer().unique(),
    vatRate: integer(),
    /** How often its invoice has been revised, and when last. */
    revision: tally(),
    revisedAt: integer(),
    /** A hash of what was asked for, by which a form sent twice finds its checkout. */
    fingerprint: text(),
    /** Hashes of the API request that opened it, and of that request's Idempotency-Key. */
    requestHash: text(),
    idempotencyKey: text(),
    /** For a checkout: the order that its customer placed for the same items while it was open. */
    replacedBy: text(),
    holdExpiresAt: integer().notNull(),
    courier: text().notNull().default(""),
    trackingNumber: text().notNull().default(""),
    createdAt: createdAt(),
    placedAt: integer(),
    shippedAt: integer(),
    deliveredAt: integer(),
    cancelledAt: integer(),
    lastTap: text({ mode: "json" }).$type<LastTap>(),
    /** The customer has been mailed that it is on its way. */
    toldShipped: flag(),
    /** It was put back to Processing too long after it shipped for that to have been a slip. */
    mayHaveLeft: flag(),
    /** It was once marked as delivered, so staff cannot say that its goods never arrived. */
    wasDelivered: flag(),
    /** It was cancelled because its customer would not take the parcel. */
    wasRefused: flag(),
    /** Deleted by its buyer, who no longer sees it. */
    hidden: flag(),
    /** Deleted in the back office, where it can be restored. */
    archived: flag(),
  },
  (table) => [
    index("orders_by_date").on(table.placedAt),
    index("orders_by_user").on(table.userId, table.placedAt),
    index("orders_by_customer").on(table.customerId, table.placedAt, table.status),
    index("orders_by_cart").on(table.cartId, table.holdExpiresAt),
    index("orders_by_status").on(table.status, table.placedAt),
    index("orders_by_discount").on(table.discountId, table.status),
    uniqueIndex("orders_by_link")
      .on(table.linkToken)
      .where(sql`link_token <> ''`),
    index("orders_claimed")
      .on(table.claimedAt)
      .where(sql`claimed_at IS NOT NULL`),
    index("orders_unplaced")
      .on(table.createdAt, table.network, table.cartId)
      .where(sql`status = 'checkout'`),
    index("orders_owing")
      .on(table.placedAt)
      .where(sql`owing > 0 AND status <> 'checkout'`),
    index("orders_to_pack")
      .on(table.placedAt)
      .where(sql`to_pack IS NOT NULL`),
    // All that the back office filters, searches and adds up, so that it never reads the table.
    index("orders_overview").on(
      table.archived,
      table.placedAt,
      table.status,
      table.moneyState,
      table.refundDue,
      table.id,
      table.number,
      table.customerName,
      table.email,
      table.phone,
      table.handle,
    ),
    wholeNumbers("orders_whole", [table.subtotal, table.discount, table.deliveryFee, table.total]),
    check(
      "orders_add_up",
      sql`${table.total} = ${table.subtotal} - ${table.discount} + ${table.deliveryFee}`,
    ),
    check("orders_placed", sql`(${table.status} = 'checkout') = (${table.placedAt} IS NULL)`),
  ],
);

const orderId = () =>
  text()
    .notNull()
    .references(() => orders.id, { onDelete: "cascade" });

/** A copy of what was bought, which outlives any change to the product. */
export const orderLines = sqliteTable(
  "order_lines",
  {
    id: rowId(),
    orderId: orderId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    variantId: integer()
      .notNull()
      .references(() => variants.id),
    name: text().notNull(),
    choice: text({ mode: "json" }).$type<Choice>().notNull(),
    sku: text().notNull(),
    picture: text({ mode: "json" }).$type<Picture>(),
    price: integer().notNull(),
    cost: integer(),
    quantity: integer().notNull(),
    discountShare: integer().notNull(),
    /** Such as gift wrap. It has no stock. */
    isOneOff: flag(),
    /** Units that credit notes took off before the line was sent, and after. */
    cancelled: tally(),
    returned: tally(),
    /** What those units were worth. */
    credited: tally(),
    /** Units that have gone back into stock, which none may do twice. */
    restocked: tally(),
    /** 1, or more for a replacement, which has the credit note that it answers and its own date. */
    parcel: integer().notNull().default(1),
    creditId: integer(),
    sentAt: integer(),
  },
  (table) => [
    index("order_lines_by_order").on(table.orderId),
    index("order_lines_by_product").on(table.productId, table.orderId),
    wholeNumbers("order_lines_whole", [table.price, table.cost, table.discountShare]),
    wholeNumbers("order_lines_quantity", [table.quantity], 1),
  ],
);

export const orderEvents = sqliteTable(
  "order_events",
  {
    id: rowId(),
    orderId: orderId(),
    message: text().notNull(),
    /** The customer sees it too, on the order's pages. */
    isPublic: flag(),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [index("order_events_by_order").on(table.orderId)],
);
