import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { moveStoreCredit } from "../customers/store-credit";
import { orderRow, placedOrderRow, recordMoneyEvent, type OrderRow } from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { queueMail } from "../outbox";
import { riderRow } from "../riders";
import { newReference, type Payment } from "./attempts";
import { requireAsSeen } from "./awaited";
import { compact } from "./statement/words";

interface Receipt {
  orderId: string;
  amount: Kobo;
  actorId: ActorId;
}

type Source = Pick<
  typeof payments.$inferInsert,
  "method" | "bankReference" | "riderId" | "changeGiven"
>;

function receive(order: OrderRow, { amount, actorId }: Receipt, source: Source): Payment {
  if (amount <= 0) throw new Refusal("Amount must be more than 0", { field: "amount" });
  const payment = db
    .insert(payments)
    .values({
      ...source,
      orderId: order.id,
      reference: newReference(order.number),
      status: "paid",
      amount: order.owing,
      received: amount,
      receivedAt: now(),
      actorId,
    })
    .returning()
    .get();
  queueMail(order.email, { kind: "payment-received", paymentId: payment.id });
  return payment;
}

/** Statements, alerts and receipts space, case and punctuate one reference differently. */
function unusedBankReference(typed: string): string {
  const field = "bankReference";
  const reference = compact(typed);
  if (reference.length < 4) {
    throw new Refusal("Bank reference needs at least 4 letters or digits", { field });
  }

  const used = db.select().from(payments).where(eq(payments.bankReference, reference)).get();
  if (!used?.orderId) return reference;
  throw new Refusal(`That bank reference is already on order #${orderRow(used.orderId).number}`, {
    kind: "conflict",
    field,
  });
}

interface TransferReceipt extends Receipt {
  bankReference?: string;
  /** How the order's money stood when the form opened. A form sent twice records once. */
  seen?: string;
}

/** Money seen on the shop's bank statement. Too little leaves some owing, too much a refund due. */
export function confirmTransfer(receipt: TransferReceipt): Payment {
  return transaction(() => {
    if (receipt.seen !== undefined) requireAsSeen(receipt.orderId, receipt.seen);
    const order = placedOrderRow(receipt.orderId);
    const bankReference = receipt.bankReference && unusedBankReference(receipt.bankReference);
    const payment = receive(order, receipt, { method: "transfer", bankReference });

    recalculate(order.id, { claimedAt: null, claimedBy: null });
    const known = bankReference ? `, reference ${bankReference}` : "";
    const news = `${formatNaira(receipt.amount)} received by transfer${known}`;
    recordMoneyEvent(order, news, receipt.actorId);
    return payment;
  });
}

interface TillReceipt extends Receipt {
  /** What was owing when the form opened. A form sent twice records once. */
  owingSeen?: Kobo;
}

/** What is paid on the spot never exceeds what is owing: a customer who hands over more gets change. */
function orderOwing({ orderId, amount, owingSeen }: TillReceipt): OrderRow {
  const order = placedOrderRow(orderId);
  const { owing } = order;
  if (owing === 0) throw new Refusal("Nothing is owing on this order", { kind: "conflict" });
  if (owingSeen !== undefined && owingSeen !== owing) {
    throw new Refusal(`${formatNaira(owing)} is owing now. Check the order's payments first.`, {
      kind: "conflict",
    });
  }
  if (amount > owing) throw new Refusal(`Only ${formatNaira(owing)} is owing`, { field: "amount" });
  return order;
}

/** A rider holds the cash until it is handed over. Without one it is already in the till. */
export function recordCash(receipt: TillReceipt & { riderId?: number; change?: Kobo }): Payment {
  return transaction(() => {
    const { amount, riderId, change } = receipt;
    const order = orderOwing(receipt);
    const rider = riderId === undefined ? undefined : riderRow(riderId);
    const method = rider ? "on-delivery" : "cash";
    const payment = receive(order, receipt, { method, riderId, changeGiven: change });
    const how = rider ? `collected by ${rider.name}` : "received";
    recordMoneyEvent(order, `${formatNaira(amount)} in cash ${how}`, receipt.actorId);
    return payment;
  });
}

/** A card payment that the shop's own POS machine approved. */
export function recordPos(receipt: TillReceipt): Payment {
  return transaction(() => {
    const order = orderOwing(receipt);
    const payment = receive(order, receipt, { method: "pos" });
    recordMoneyEvent(order, `${formatNaira(receipt.amount)} paid by POS machine`, receipt.actorId);
    return payment;
  });
}

/** Draws on the credit of the order's customer. The caller has made sure that it is theirs to spend. */
export function spendStoreCredit(receipt: TillReceipt): Payment {
  return transaction(() => {
    const { amount, orderId, actorId } = receipt;
    const order = orderOwing(receipt);
    const payment = receive(order, receipt, { method: "store-credit" });
    const { customerId } = order;
    moveStoreCredit({ customerId, change: -amount, reason: "spent", orderId, actorId });
    recordMoneyEvent(order, `${formatNaira(amount)} paid from store credit`, actorId);
    return payment;
  });
}
