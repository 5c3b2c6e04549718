import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { now } from "~/lib/clock";
import { formatNaira, type Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { orderRow, placedOrderRow, recordMoneyEvent, type OrderRow } from "../orders/records";
import { recalculate } from "../orders/standing/recalculate";
import { queueMail } from "../outbox";
import { readableCode } from "../random";
import { riderRow } from "../riders";
import type { Payment } from "./attempts";

interface Receipt {
  orderId: string;
  amount: Kobo;
  actorId: ActorId;
}

type Source = Pick<typeof payments.$inferInsert, "method" | "bankReference" | "riderId">;

function receive(order: OrderRow, { amount, actorId }: Receipt, source: Source): Payment {
  if (amount <= 0) throw new Refusal("Amount must be more than 0", { field: "amount" });
  const payment = db
    .insert(payments)
    .values({
      ...source,
      orderId: order.id,
      reference: `${order.number}-${readableCode(14)}`,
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
  const reference = fold(typed.normalize("NFKC"))
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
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

/** Money seen on the shop's bank statement. Too little leaves some owing, too much a refund due. */
export function confirmTransfer(receipt: Receipt & { bankReference: string }): Payment {
  return transaction(() => {
    const order = placedOrderRow(receipt.orderId);
    const bankReference = unusedBankReference(receipt.bankReference);
    const payment = receive(order, receipt, { method: "transfer", bankReference });

    recalculate(order.id, { claimedAt: null, claimedBy: null });
    const news = `${formatNaira(receipt.amount)} received by transfer, reference ${bankReference}`;
    recordMoneyEvent(order, news, receipt.actorId);
    return payment;
  });
}

interface CashReceipt extends Receipt {
  /** Who holds the cash until it is handed over. Without one it is already in the till. */
  riderId?: number;
  /** What was owing when the form opened. A form sent twice records once. */
  owingSeen?: Kobo;
}

/** Cash never exceeds what is owing, because the buyer gets change. */
export function recordCash(receipt: CashReceipt): Payment {
  return transaction(() => {
    const { amount, riderId, owingSeen } = receipt;
    const order = placedOrderRow(receipt.orderId);
    const { owing } = order;
    if (owing === 0) throw new Refusal("Nothing is owing on this order", { kind: "conflict" });
    if (owingSeen !== undefined && owingSeen !== owing) {
      throw new Refusal(`${formatNaira(owing)} is owing now. Check the order's payments first.`, {
        kind: "conflict",
      });
    }
    if (amount > owing)
      throw new Refusal(`Only ${formatNaira(owing)} is owing`, { field: "amount" });

    const rider = riderId === undefined ? undefined : riderRow(riderId);
    const payment = receive(order, receipt, { method: rider ? "on-delivery" : "cash", riderId });
    const how = rider ? `collected by ${rider.name}` : "received";
    recordMoneyEvent(order, `${formatNaira(amount)} in cash ${how}`, receipt.actorId);
    return payment;
  });
}
