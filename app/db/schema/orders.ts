import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Address } from "../../lib/buying/address";
import type { Choice } from "../../lib/catalogue/products";
import type { Picture } from "../../lib/media";
import type { Channel, OrderStatus, PaymentMethod } from "../../lib/orders/order";
import { users } from "./users";
import { products, variants } from "./catalogue";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";
import { discounts } from "./pricing";
import { riders } from "./riders";

/** A checkout is an order not yet placed. Its lines, their prices and its address never change. */
export const orders = sqliteTable(
  "orders",
  {
    id: text().primaryKey(),
    /** The id's last six characters. */
    number: text().notNull().unique(),
    status: text().$type<OrderStatus>().notNull().default("checkout"),
    userId: integer().references(() => users.id),
    cartId: integer(),
    customerName: text().notNull(),
    email: text(),
    phone: text(),
    address: text({ mode: "json" }).$type<Address>(),
    subtotal: integer().notNull(),
    discount: integer().notNull(),
    discountId: integer().references(() => discounts.id),
    discountLabel: text(),
    deliveryFee: integer().notNull(),
    shippingMethod: text().notNull(),
    /** The buyer collects it from the place that `shippingMethod` names. */
    pickup: flag(),
    deliveryDays: integer().notNull(),
    total: integer().notNull(),
    /** Sums of its usable payments and of their refunds, kept by triggers for lists and totals. */
    paid: integer().notNull().default(0),
    refunded: integer().notNull().default(0),
    paymentMethod: text().$type<PaymentMethod>().notNull(),
    channel: text().$type<Channel>().notNull().default("web"),
    /** The secret in the address of its private page. */
    linkToken: text().notNull().default(""),
    /** The zone that it was priced for, which may since have been deleted. */
    zoneId: integer(),
    /** It has no address yet, and the delivery fee joins its total when it gets one. */
    feePending: flag(),
    /** When it is cancelled, unless money has come or been claimed. */
    payBy: integer(),
    /** When the buyer said that they had made a transfer that no one has looked for yet. */
    claimedAt: integer(),
    /** The name on the account that the transfer is said to come from. */
    claimedBy: text(),
    /** A hash of the network address that opened it. */
    network: text(),
    riderId: integer().references(() => riders.id),
    /** Both are set when it is placed. The rate is in hundredths of a percent. */
    invoiceNumber: integer().unique(),
    vatRate: integer(),
    /** A hash of what was asked for, by which a form sent twice finds its checkout. */
    fingerprint: text(),
    holdExpiresAt: integer().notNull(),
    courier: text().notNull().default(""),
    trackingNumber: text().notNull().default(""),
    createdAt: createdAt(),
    placedAt: integer(),
    shippedAt: integer(),
    deliveredAt: integer(),
    cancelledAt: integer(),
    /** Deleted by its buyer, who no longer sees it. */
    hidden: flag(),
    /** Deleted in the back office, where it can be restored. */
    archived: flag(),
  },
  (table) => [
    index("orders_by_date").on(table.placedAt),
    index("orders_by_user").on(table.userId, table.placedAt),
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
      .where(sql`paid < total AND status <> 'checkout' AND status <> 'cancelled'`),
    // All that the back office filters, searches and adds up, so that it never reads the table.
    index("orders_overview").on(
      table.archived,
      table.placedAt,
      table.status,
      table.total,
      table.paid,
      table.refunded,
      table.id,
      table.number,
      table.customerName,
      table.email,
      table.phone,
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
    /** Units that have gone back into stock, which none may do twice. */
    restocked: integer().notNull().default(0),
  },
  (table) => [
    index("order_lines_by_order").on(table.orderId),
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
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [index("order_events_by_order").on(table.orderId)],
);
