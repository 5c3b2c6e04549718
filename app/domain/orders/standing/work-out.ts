import { orderLines, orders } from "~/db/schema";
import { sum, type Kobo } from "~/lib/money";
import { unitsKept, valueKept } from "~/lib/orders/credits";
import { awaitsDeliveryFee } from "~/lib/orders/link";
import type { PaymentMethod } from "~/lib/orders/order";
import type { MoneyState, Standing, Wait } from "~/lib/orders/standing";

// The one answer to "where does this order stand?". It reads nothing and writes nothing.

export interface Receipt {
  method: PaymentMethod;
  /** False for money that could not pay for the order, such as a second payment. */
  usable: boolean;
  /** The owner has dealt with it outside the shop. */
  resolved: boolean;
  received: Kobo;
  fee: Kobo;
  /** What Paystack has accepted to send back, or the owner has sent. */
  refunded: Kobo;
  /** A refund has been asked for, and Paystack has not answered. */
  awaitsAnswer: boolean;
  /** A dispute is open, or was lost. */
  disputed: boolean;
}

export interface Facts {
  order: typeof orders.$inferSelect;
  lines: (typeof orderLines.$inferSelect)[];
  receipts: Receipt[];
  /** The sum of its credit notes, and the part of that which is for no item. */
  credits: { amount: Kobo; extra: Kobo };
}

type Money = Pick<Standing, "worth" | "paid" | "kept" | "refunded" | "owing" | "refundDue">;

const keptOf = (receipts: Receipt[]) => sum(receipts.map((one) => one.received - one.refunded));

export function totalsOf({ order, lines }: Facts) {
  const subtotal = sum(lines.map((line) => line.price * line.quantity));
  const discount = sum(lines.map((line) => line.discountShare));
  return { subtotal, discount, total: subtotal - discount + order.deliveryFee };
}

/** What is paid above the items is not yet too much while the delivery fee is still to come. */
export function overpaidOn(
  order: Facts["order"],
  { kept, worth }: Pick<Money, "kept" | "worth"> = order,
): Kobo {
  return awaitsDeliveryFee(order) ? 0 : Math.max(0, kept - worth);
}

function moneyOf({ order, receipts, credits }: Facts, total: Kobo): Money {
  const usable = receipts.filter((one) => one.usable);
  const unused = receipts.filter((one) => !one.usable && !one.resolved);
  const worth = order.status === "cancelled" ? 0 : Math.max(0, total - credits.amount);
  const kept = keptOf(usable);

  return {
    worth,
    paid: sum(usable.map((one) => one.received)),
    kept,
    refunded: sum(receipts.map((one) => one.refunded)),
    owing: Math.max(0, worth - kept),
    refundDue: overpaidOn(order, { kept, worth }) + keptOf(unused),
  };
}

function moneyStateOf({ order }: Facts, money: Money, total: Kobo): MoneyState {
  const { worth, paid, kept, refunded, owing, refundDue } = money;
  if (order.status === "checkout") return "unpaid";
  if (owing > 0) return kept > 0 ? "part-paid" : "unpaid";
  if (awaitsDeliveryFee(order)) return "delivery-to-settle";
  if (paid > 0 && kept === 0) return "refunded";
  if (worth === 0 && paid < total) {
    return refunded > 0 && refundDue === 0 ? "refunded" : "never-paid";
  }
  return kept < paid && kept < total && worth < total ? "part-refunded" : "paid";
}

function paidByOf({ receipts }: Facts): PaymentMethod[] {
  const brought = new Map<PaymentMethod, Kobo>();
  for (const { method, received } of receipts.filter((one) => one.usable)) {
    brought.set(method, (brought.get(method) ?? 0) + received);
  }
  return [...brought].sort(([, a], [, b]) => b - a).map(([method]) => method);
}

function parcelToPack({ order, lines }: Facts): number | null {
  if (order.status === "processing") return 1;
  if (order.status === "cancelled") return null;
  const waiting = lines.find((line) => line.parcel > 1 && !line.sentAt && unitsKept(line) > 0);
  return waiting?.parcel ?? null;
}

function waitsOf({ order, lines, receipts, credits }: Facts, { owing }: Money): Wait[] {
  const isEmpty = lines.every((line) => unitsKept(line) === 0);
  const usable = receipts.filter((one) => one.usable);
  const holds: Record<Wait, boolean> = {
    payment: owing > 0 && order.paymentMethod !== "on-delivery" && order.dueAt === null,
    address: !order.address && !order.pickup,
    items: isEmpty,
    refunded: !isEmpty && credits.extra > 0 && credits.extra >= sum(lines.map(valueKept)),
    dispute: usable.some((one) => one.disputed),
    "refund-answer": usable.some((one) => one.awaitsAnswer),
  };
  return (Object.keys(holds) as Wait[]).filter((wait) => holds[wait]);
}

/** What `standingOf` would answer for a new checkout, beyond the table's defaults. */
export const standingOfDraft = (total: Kobo) => ({ worth: total, owing: total });

export function standingOf(facts: Facts): Standing {
  const { total } = totalsOf(facts);
  const money = moneyOf(facts, total);
  const toPack = parcelToPack(facts);
  return {
    ...money,
    moneyState: moneyStateOf(facts, money, total),
    paidBy: paidByOf(facts),
    toPack,
    waitsFor: toPack === null ? [] : waitsOf(facts, money),
  };
}
