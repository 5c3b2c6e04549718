import { and, desc, eq, isNotNull, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { orderEvents, orders, payments, refunds } from "~/db/schema";
import { cartOwnerOf, isGuest, type Customer } from "~/lib/buying/customer";
import { DAY } from "~/lib/clock";
import { sum, type Kobo } from "~/lib/money";
import type { Balance, Order, OrderNews } from "~/lib/orders/order";
import { mapPage, type Page, type Paging } from "~/lib/paging";
import { withBatches } from "../batches/sold";
import { findCartId } from "../cart/carts";
import { pageOfRows } from "../rows";
import { NO_CART } from "../stock/availability";
import { canLapse } from "./placing/deadline";
import { findOrderRow, orderLineRows, type OrderRow } from "./records";

function balanceOf(row: OrderRow): Balance {
  const { paid, kept, refunded, owing, refundDue, moneyState, total } = row;
  // The API's `isPaid` says that the money came, whatever became of it afterwards.
  const wasPaid = moneyState === "refunded" && paid > 0 && paid >= total;
  const isPaid = wasPaid || moneyState === "paid" || moneyState === "part-refunded";
  return { paid, kept, refunded, owing, refundDue, isPaid };
}

function keptAsCredit({ id, refunded }: OrderRow): Kobo {
  if (refunded === 0) return 0;
  const kept = db
    .select({ amount: refunds.amount })
    .from(payments)
    .innerJoin(refunds, eq(refunds.paymentId, payments.id))
    .where(and(eq(payments.orderId, id), eq(refunds.asCredit, true)))
    .all();
  return sum(kept.map(({ amount }) => amount));
}

export function toOrder(row: OrderRow): Order {
  const date = row.placedAt ?? row.createdAt;
  return {
    id: row.id,
    number: row.number,
    status: row.status,
    userId: row.userId,
    customerName: row.customerName,
    email: row.email,
    address: row.address,
    customerNote: row.customerNote,
    marketingConsentAt: row.marketingConsentAt,
    paymentMethod: row.paymentMethod,
    paidBy: row.paidBy,
    channel: row.channel,
    linkToken: row.linkToken,
    dueAt: row.dueAt,
    payBy: canLapse(row) ? row.payBy : null,
    claimedAt: row.claimedAt,
    claimedAmount: row.claimedAmount,
    feePending: row.feePending,
    invoiceNumber: row.invoiceNumber,
    vatRate: row.vatRate,
    revision: row.revision,
    revisedAt: row.revisedAt,
    subtotal: row.subtotal,
    discount: row.discount,
    discountLabel: row.discountLabel,
    deliveryFee: row.deliveryFee,
    shippingMethod: row.shippingMethod,
    pickup: row.pickup,
    total: row.total,
    lines: withBatches(row.id, orderLineRows(row.id)).map(
      ({ orderId, cost, restocked, creditId, ...line }) => line,
    ),
    credited: row.status === "cancelled" ? 0 : row.total - row.worth,
    keptAsCredit: keptAsCredit(row),
    balance: balanceOf(row),
    moneyState: row.moneyState,
    toPack: row.toPack,
    date,
    holdExpiresAt: row.holdExpiresAt,
    estimatedDelivery: date + row.deliveryDays * DAY,
    shippedAt: row.shippedAt,
    deliveredAt: row.deliveredAt,
    cancelledAt: row.cancelledAt,
    courier: row.courier,
    trackingNumber: row.trackingNumber,
  };
}

/** What the customer may read of an order's history, oldest first. */
export function newsOf(orderId: string): OrderNews[] {
  const { id, message, createdAt } = orderEvents;
  return db
    .select({ id, message, createdAt })
    .from(orderEvents)
    .where(and(eq(orderEvents.orderId, orderId), eq(orderEvents.isPublic, true)))
    .orderBy(id)
    .all();
}

const visibleTo = (userId: number) => and(eq(orders.userId, userId), eq(orders.hidden, false));

export function findOrder(id: string): Order | undefined {
  const row = findOrderRow(id);
  return row && toOrder(row);
}

/** A buyer's own order or checkout. Anyone else's does not exist for them. */
export function findOwnOrder(userId: number, id: string): Order | undefined {
  const row = findOrderRow(id);
  return row?.userId === userId && !row.hidden ? toOrder(row) : undefined;
}

/** A guest is known only by their cart. */
export function belongsTo(customer: Customer): SQL {
  if (!isGuest(customer)) return eq(orders.userId, customer.id);
  return eq(orders.cartId, findCartId(cartOwnerOf(customer)) ?? NO_CART);
}

/** As `findOwnOrder`, for a buyer who may be a guest. */
export function findCustomersOrder(customer: Customer, id: string): Order | undefined {
  const where = and(eq(orders.id, id), belongsTo(customer), eq(orders.hidden, false));
  const row = db.select().from(orders).where(where).get();
  return row && toOrder(row);
}

/** Placed orders that meet the condition, newest first. */
function pageOfOrders(condition: SQL | undefined, paging: Paging): Page<Order> {
  const where = and(isNotNull(orders.placedAt), condition);
  return mapPage(pageOfRows(orders, { where, order: desc(orders.placedAt) }, paging), toOrder);
}

/** Hidden ones and checkouts too. */
export function allOrdersOf(userId: number): Order[] {
  const theirs = db.select().from(orders).where(eq(orders.userId, userId));
  return theirs.orderBy(orders.createdAt).all().map(toOrder);
}

export function listOwnOrders(userId: number, paging: Paging): Page<Order> {
  return pageOfOrders(visibleTo(userId), paging);
}
